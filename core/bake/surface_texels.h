#pragma once

#include "core/assets/model.h"

#include <QSize>

#include <set>

namespace toon {

/// A place on a model's triangle.
struct SurfacePoint {
    static constexpr uint32_t nowhere = ~0u;

    uint32_t firstIndex = nowhere; ///< The triangle's, in the model's indices.
    glm::vec2 weights{0.0f};       ///< Of its second and third corners.

    explicit operator bool() const { return firstIndex != nowhere; }

    /// `valueOf(vertex index)`, blended over the triangle.
    template <typename ValueOf>
    auto blend(const Model& model, const ValueOf& valueOf) const {
        const uint32_t* corners = &model.indices[firstIndex];
        return valueOf(corners[0]) * (1.0f - weights.x - weights.y) + valueOf(corners[1]) * weights.x +
               valueOf(corners[2]) * weights.y;
    }
    /// One member of `vertices`, which are the model's own or deformed ones.
    template <typename T>
    T read(const Model& model, const std::vector<Vertex>& vertices, T Vertex::*member) const {
        return blend(model, [&](uint32_t index) { return vertices[index].*member; });
    }
    template <typename T>
    T read(const Model& model, T Vertex::*member) const {
        return read(model, model.vertices, member);
    }
};

/// Square to a triangle's front, and twice as long as its area.
inline glm::vec3 areaNormal(const Model& model, uint32_t firstIndex) {
    const auto corner = [&](uint32_t k) { return model.vertices[model.indices[firstIndex + k]].position; };
    return glm::cross(corner(1) - corner(0), corner(2) - corner(0));
}

/// For each texel of a map, the place on the model that reads it.
struct SurfaceTexels {
    QSize size;
    std::vector<SurfacePoint> points; ///< Row by row, from the top.

    const SurfacePoint& at(int x, int y) const { return points[size_t(y) * size.width() + x]; }
    /// Gives empty texels within this many of a covered one its place, so that filtering reads no background.
    void pad(int texels);
};

/// Where a vertex lies in a map, from 0 to 1, and its rank: where triangles overlap, the highest wins.
using MapPlacing = std::function<glm::vec3(const Vertex&)>;
/// Says whether a place counts, as it does not where a texture cuts it out.
using PointFilter = std::function<bool(int slot, const SurfacePoint&)>;

/// Of these slots' triangles. What lies outside the map is left out.
SurfaceTexels projectedTexels(const Model& model, const std::set<int>& slots, QSize size, const MapPlacing& placing,
                              const PointFilter& counts = {});
/// By the UVs as `texture` reads them. A triangle in another tile is brought into the first, and where UVs overlap,
/// what is nearest the front wins.
SurfaceTexels uvTexels(const Model& model, const std::set<int>& slots, QSize size, const TextureRef& texture = {});

} // namespace toon
