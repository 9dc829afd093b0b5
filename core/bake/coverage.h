#pragma once

#include "core/bake/base_map.h"

namespace toon {

/// Where a material's surface is there at all, going by its alpha mode, opacity and base texture.
class Coverage {
public:
    /// Solid throughout.
    Coverage() = default;
    /// Starts decoding the texture, if it counts.
    Coverage(const ResolvedMaterial& material, ImageCache& images);

    /// Waits for the texture. Call it before the others.
    void load();

    /// False for a film, such as a blush or a veil: a blended surface that writes no depth.
    bool blocksLight() const { return m_blocksLight; }
    /// Neither cut out nor, if it is blended, mostly see-through.
    bool isSolidAt(const Model& model, const SurfacePoint& point) const { return alphaAt(model, point) >= m_cutoff; }
    float alphaAt(const Model& model, const SurfacePoint& point) const;

    bool operator==(const Coverage&) const = default;

private:
    bool m_blocksLight = true;
    float m_opacity = 1.0f;
    float m_cutoff = 0.5f;
    BaseMap m_map;
    QImage m_alpha; ///< Null where the texture has none.
};

} // namespace toon
