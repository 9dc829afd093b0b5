#include "core/bake/openness.h"

#include "core/bake/raster.h"
#include "core/base/parallel.h"

#include <numbers>
#include <numeric>

namespace toon {
namespace {

/// Detail much finer than the reach is lost in the result, so a small region needs fewer rays across it.
float raysPerMetreFor(const Bounds& region, float reach) {
    const float diameter = 2.0f * region.radius();
    return std::clamp(80.0f * diameter / reach, 128.0f, 640.0f) / diameter;
}

struct Blocker {
    uint32_t firstIndex;
    const Coverage* coverage;
};

std::vector<Blocker> blockersNear(const Model& model, const std::vector<Coverage>& coverages, const Bounds& region,
                                  float reach) {
    std::vector<Blocker> blockers;
    for (const MeshPart& part : model.parts) {
        if (!coverages[part.slot].blocksLight())
            continue;
        for (uint32_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
            Bounds box;
            for (uint32_t k = 0; k < 3; ++k)
                box.include(model.vertices[model.indices[first + k]].position);
            if (glm::length(glm::max(glm::max(box.min - region.max, region.min - box.max), 0.0f)) < reach)
                blockers.push_back({first, &coverages[part.slot]});
        }
    }
    return blockers;
}

/// A Fibonacci lattice on the upper hemisphere. Each axis is looked along both ways.
glm::vec3 axisOf(int index, int count) {
    const float height = (float(index) + 0.5f) / float(count);
    const float turn = 2.0f * std::numbers::pi_v<float> * glm::fract(float(index) * std::numbers::phi_v<float>);
    const float radius = std::sqrt(1.0f - height * height);
    return {radius * std::cos(turn), height, radius * std::sin(turn)};
}

/// A grid of parallel rays through the model, each with every surface that it meets. Rasterising finds those for all
/// of them at once, which is many times faster than tracing each.
class RayBundle {
public:
    void cast(const Model& model, const std::vector<Blocker>& blockers, const Bounds& region, float raysPerMetre,
              glm::vec3 axis) {
        m_axis = axis;
        const glm::vec3 across = glm::normalize(glm::cross(axis, {0.0f, 1.0f, 0.0f}));
        const glm::mat3 turn =
            glm::transpose(glm::mat3(across * raysPerMetre, glm::cross(axis, across) * raysPerMetre, axis));
        const Bounds seen = region.transformed(glm::mat4(turn));
        constexpr float margin = 2.0f;
        m_toGrid = {turn[0], turn[1], turn[2], margin - seen.min};
        m_size = glm::vec2(seen.max - seen.min) + 2.0f * margin + 1.0f;
        // The nearest ray of the grid is up to half a cell's diagonal aside, and must still start above the surface.
        m_lift = 0.75f / raysPerMetre;
        m_hits.clear();
        for (const Blocker& blocker : blockers)
            addHits(model, blocker);
        gatherDepths();
    }

    /// The weight of the receiver's ray along this axis, times how open it is; and that weight.
    glm::vec2 sample(const Receiver& receiver, float reach) const {
        const float cosine = glm::dot(receiver.normal, m_axis);
        // Beneath its own triangle a ray would only find the facets that the normal is there to hide.
        if (cosine * glm::dot(receiver.faceNormal, m_axis) <= 0.0f)
            return {};
        const glm::vec3 start = m_toGrid * glm::vec4(receiver.position + m_lift * receiver.faceNormal, 1.0f);
        const glm::ivec2 cell = glm::clamp(glm::ivec2(start), glm::ivec2(0), m_size - 1);
        const float way = std::copysign(1.0f, cosine);
        float nearest = reach;
        const size_t ray = size_t(cell.y) * m_size.x + cell.x;
        for (uint32_t hit = m_firstDepths[ray]; hit < m_firstDepths[ray + 1]; ++hit) {
            const float distance = (m_depths[hit] - start.z) * way;
            nearest = std::min(nearest, distance > 0.0f ? distance : reach);
        }
        return std::abs(cosine) * glm::vec2(nearest * nearest / (reach * reach), 1.0f);
    }

private:
    struct Hit {
        uint32_t ray;
        float depth;
    };

    void addHits(const Model& model, const Blocker& blocker) {
        const auto corner = [&](uint32_t k) {
            return m_toGrid * glm::vec4(model.vertices[model.indices[blocker.firstIndex + k]].position, 1.0f);
        };
        const glm::mat3 corners(corner(0), corner(1), corner(2));
        const glm::vec3 depths(corners[0].z, corners[1].z, corners[2].z);
        RasterTriangle({corners[0], corners[1], corners[2]}, {0, 0, m_size.x, m_size.y})
            .forEachPixel([&](int x, int y, glm::vec3 weights) {
                if (blocker.coverage->isSolidAt(model, {blocker.firstIndex, {weights.y, weights.z}}))
                    m_hits.push_back({uint32_t(y * m_size.x + x), glm::dot(depths, weights)});
            });
    }

    /// A counting sort by ray. Each ray is read by many receivers, which would otherwise mostly wait for memory.
    void gatherDepths() {
        m_firstDepths.assign(size_t(m_size.x) * m_size.y + 1, 0);
        for (const Hit& hit : m_hits)
            ++m_firstDepths[hit.ray];
        std::partial_sum(m_firstDepths.begin(), m_firstDepths.end(), m_firstDepths.begin());
        m_depths.resize(m_hits.size());
        for (const Hit& hit : m_hits)
            m_depths[--m_firstDepths[hit.ray]] = hit.depth;
    }

    glm::vec3 m_axis{0.0f};
    glm::mat4x3 m_toGrid{1.0f}; ///< To cells across the bundle, and metres along it.
    glm::ivec2 m_size{0};
    float m_lift = 0.0f;
    std::vector<Hit> m_hits;
    std::vector<float> m_depths;         ///< Of the hits, ray after ray.
    std::vector<uint32_t> m_firstDepths; ///< By ray, with one more for the end.
};

} // namespace

Receiver::Receiver(const Model& model, const SurfacePoint& point)
    : position(point.read(model, &Vertex::position)), normal(directionOf(point.read(model, &Vertex::normal))) {
    const auto corner = [&](uint32_t k) { return model.vertices[model.indices[point.firstIndex + k]].position; };
    faceNormal =
        directionOf(glm::cross(directionOf(corner(1) - corner(0)), directionOf(corner(2) - corner(0))), normal);
    if (glm::dot(faceNormal, normal) < 0.0f)
        faceNormal = -faceNormal;
}

std::vector<float> measureOpenness(const Model& model, const std::vector<Coverage>& coverages,
                                   const std::vector<Receiver>& receivers, const OpennessSettings& settings,
                                   const std::function<void(float done)>& report) {
    if (receivers.empty())
        return {};
    Bounds region;
    for (const Receiver& receiver : receivers)
        region.include(receiver.position);
    const std::vector<Blocker> blockers = blockersNear(model, coverages, region, settings.reach);
    const float raysPerMetre = raysPerMetreFor(region, settings.reach);

    constexpr size_t chunk = 4096;
    std::vector<glm::vec2> sums(receivers.size(), glm::vec2(0.0f));
    std::vector<RayBundle> bundles(8);
    for (int first = 0; first < settings.rays; first += int(bundles.size())) {
        report(float(first) / float(settings.rays));
        bundles.resize(std::min<size_t>(bundles.size(), settings.rays - first));
        parallelFor(int(bundles.size()), [&](int i) {
            bundles[i].cast(model, blockers, region, raysPerMetre, axisOf(first + i, settings.rays));
        });
        parallelFor(int((receivers.size() + chunk - 1) / chunk), [&](int index) {
            for (const RayBundle& bundle : bundles)
                for (size_t i = index * chunk; i < std::min((index + 1) * chunk, receivers.size()); ++i)
                    sums[i] += bundle.sample(receivers[i], settings.reach);
        });
    }
    std::vector<float> openness(sums.size());
    std::ranges::transform(sums, openness.begin(), [](glm::vec2 sum) { return sum.y > 0.0f ? sum.x / sum.y : 1.0f; });
    return openness;
}

} // namespace toon
