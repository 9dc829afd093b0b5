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
            rasterize({inPixels(0), inPixels(1), inPixels(2)}, {{}, size}, [&](int x, int y, glm::vec3 weights) {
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
    const auto forEachNeighbour = [this](size_t texel, const auto& visit) {
        const size_t width = size.width();
        if (texel % width > 0)
            visit(texel - 1);
        if (texel % width + 1 < width)
            visit(texel + 1);
        if (texel >= width)
            visit(texel - width);
        if (texel + width < points.size())
            visit(texel + width);
    };
    std::vector<size_t> shore;
    for (size_t texel = 0; texel < points.size(); ++texel) {
        bool touchesEmpty = false;
        if (points[texel])
            forEachNeighbour(texel, [&](size_t other) { touchesEmpty |= !points[other]; });
        if (touchesEmpty)
            shore.push_back(texel);
    }
    for (int step = 0; step < texels; ++step)
        for (const size_t texel : std::exchange(shore, {}))
            forEachNeighbour(texel, [&](size_t other) {
                if (!points[other])
                    points[shore.emplace_back(other)] = points[texel];
            });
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
