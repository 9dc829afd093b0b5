#include "core/bake/paint/mirror_twins.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <span>

namespace toon {
namespace {

/// How far a mesh may be from symmetry and still be mirrored, as a share of its radius.
constexpr float twinReach = 0.025f;

struct Point {
    glm::vec3 position;
    uint32_t vertex;
    int axis = 0; ///< That it splits its part of the tree along.
};

/// Makes a k-d tree: the middle point has the lesser ones before it and the greater ones after, and so on in each half.
void arrange(std::span<Point> points) {
    if (points.size() < 2)
        return;
    Bounds box;
    for (const Point& point : points)
        box.include(point.position);
    const glm::vec3 size = box.max - box.min;
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const size_t middle = points.size() / 2;
    std::ranges::nth_element(points, points.begin() + std::ptrdiff_t(middle), {},
                             [axis](const Point& point) { return point.position[axis]; });
    points[middle].axis = axis;
    arrange(points.first(middle));
    arrange(points.subspan(middle + 1));
}

struct Nearest {
    float squaredDistance;
    const Point* point = nullptr;
};

void search(std::span<const Point> points, glm::vec3 place, Nearest& nearest) {
    if (points.empty())
        return;
    const size_t middle = points.size() / 2;
    const glm::vec3 offset = place - points[middle].position;
    if (const float squared = glm::dot(offset, offset); squared < nearest.squaredDistance)
        nearest = {squared, &points[middle]};
    const float beyond = offset[points[middle].axis];
    const std::span<const Point> lesser = points.first(middle);
    const std::span<const Point> greater = points.subspan(middle + 1);
    search(beyond < 0.0f ? lesser : greater, place, nearest);
    if (beyond * beyond < nearest.squaredDistance)
        search(beyond < 0.0f ? greater : lesser, place, nearest);
}

} // namespace

void findMirrorTwins(const Model& model, int slot, const std::vector<Vertex>& posed, std::vector<Twin>& twins) {
    std::vector<Point> points;
    std::vector<bool> isListed(model.vertices.size());
    for (const MeshPart& part : model.parts) {
        for (const uint32_t vertex : part.slot == slot ? model.indicesOf(part) : std::span<const uint32_t>()) {
            if (!isListed[vertex])
                points.push_back({model.vertices[vertex].position, vertex});
            isListed[vertex] = true;
        }
    }
    arrange(points);

    constexpr size_t chunk = 4096;
    const float reach = twinReach * model.bounds.radius();
    twins.resize(model.vertices.size());
    parallelFor(int((points.size() + chunk - 1) / chunk), [&](int index) {
        for (size_t i = index * chunk; i < std::min((index + 1) * chunk, points.size()); ++i) {
            const glm::vec3 image = points[i].position * glm::vec3(-1.0f, 1.0f, 1.0f);
            Nearest nearest{reach * reach};
            search(points, image, nearest);
            const Point* const found = nearest.point;
            twins[points[i].vertex] = found ? Twin{posed[found->vertex].position + (image - found->position),
                                                   std::sqrt(nearest.squaredDistance)}
                                            : Twin();
        }
    });
}

} // namespace toon
