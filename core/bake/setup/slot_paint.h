#pragma once

#include "core/bake/base_map.h"
#include "core/bake/setup/character.h"

namespace toon {

/// The colour that a material paints on the model, before any light.
class SlotPaint {
public:
    /// Starts decoding the texture.
    SlotPaint(const Model& model, const ResolvedMaterial& material, ImageCache& images);

    /// In sRGB, with the opacity that the alpha mode makes of it.
    glm::vec4 at(const SurfacePoint& point) const;
    /// The same for a pixel of the image.
    glm::vec4 atPixel(int x, int y) const;
    /// Null if there is no texture, or it cannot be read.
    const QImage& image() const;
    const TextureRef& texture() const { return m_map.texture(); }
    /// False where the texture's file is missing.
    bool isKnown() const { return !texture().isSet() || !image().isNull(); }
    bool isBlended() const { return m_alphaMode == AlphaMode::Blend; }
    bool isTwoSided() const { return m_isTwoSided; }

private:
    enum class AlphaMode { Opaque, Mask, Blend };

    glm::vec4 finished(glm::vec4 painted) const;

    const Model* m_model;
    BaseMap m_map;
    mutable std::optional<QImage> m_image;
    glm::vec4 m_tint;
    AlphaMode m_alphaMode;
    float m_cutoff;
    bool m_usesVertexColor;
    bool m_isTwoSided;
};

} // namespace toon
