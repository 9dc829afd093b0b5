#include "core/bake/surface_texels.h"

#include "core/bake/raster.h"

namespace toon {
namespace {

SurfaceTexels drawTexels(const Model& model, const std::set<int>& slots, QSize size, const MapPlacing& placing,
                         const PointFilter& counts, bool repeats) {
    SurfaceTexels texels{size, std::vector<SurfacePoint>(size_t(size.width()) * size.height())};
    std::vector<float> ranks(texels.points.size(), std::numeric_limits<float>::lowest());
    const glm::vec2 scale(size.width(), size.height());
    for (const MeshPart& part : model.parts) {
        if (!slots.contains(part.slot))
            continue;
        for (uint32_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
            const auto corner = [&](uint32_t k) { return placing(model.vertices[model.indices[first + k]]); };
            const glm::mat3 placed(corner(0), corner(1), corner(2));
            const glm::vec2 tile = repeats ? glm::floor(glm::vec2(placed * glm::vec3(1.0f / 3.0f))) : glm::vec2(0.0f);
            const auto inPixels = [&](int k) { return (glm::vec2(placed[k]) - tile) * scale; };
            RasterTriangle({inPixels(0), inPixels(1), inPixels(2)}, {{}, size})
                .forEachPixel([&](int x, int y, glm::vec3 weights) {
                    const size_t texel = size_t(y) * size.width() + x;
                    const SurfacePoint point{first, {weights.y, weights.z}};
                    if (const float rank = (placed * weights).z;
                        rank > ranks[texel] && (!counts || counts(part.slot, point))) {
                        ranks[texel] = rank;
                        texels.points[texel] = point;
                    }
                });
        }
    }
    return texels;
}

} // namespace

void SurfaceTexels::pad(int texels) {
    const auto pointAt = [this](QPoint texel) -> SurfacePoint& {
        return points[size_t(texel.y()) * size.width() + texel.x()];
    };
    const auto forEachEmptyNeighbour = [&](QPoint texel, const auto& visit) {
        const auto tryAt = [&](bool isInMap, QPoint step) {
            if (isInMap && !pointAt(texel + step))
                visit(texel + step);
        };
        tryAt(texel.x() > 0, {-1, 0});
        tryAt(texel.x() + 1 < size.width(), {1, 0});
        tryAt(texel.y() > 0, {0, -1});
        tryAt(texel.y() + 1 < size.height(), {0, 1});
    };
    std::vector<QPoint> shore;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            bool touchesEmpty = false;
            if (at(x, y))
                forEachEmptyNeighbour({x, y}, [&](QPoint) { touchesEmpty = true; });
            if (touchesEmpty)
                shore.emplace_back(x, y);
        }
    }
    for (int step = 0; step < texels; ++step)
        for (const QPoint texel : std::exchange(shore, {}))
            forEachEmptyNeighbour(texel, [&](QPoint other) { pointAt(shore.emplace_back(other)) = pointAt(texel); });
}

SurfaceTexels projectedTexels(const Model& model, const std::set<int>& slots, QSize size, const MapPlacing& placing,
                              const PointFilter& counts) {
    return drawTexels(model, slots, size, placing, counts, false);
}

SurfaceTexels uvTexels(const Model& model, const std::set<int>& slots, QSize size, const TextureRef& texture) {
    const glm::mat3x2 toImage = texture.transform.matrix();
    const auto placing = [&](const Vertex& vertex) {
        return glm::vec3(toImage * glm::vec3(texture.usesSecondUvs ? vertex.uv2 : vertex.uv, 1.0f), vertex.position.z);
    };
    return drawTexels(model, slots, size, placing, {}, true);
}

} // namespace toon
