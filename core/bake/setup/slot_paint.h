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

/// What belongs to the model and not to its look: its maps, each with the settings that say how to read it, its tint
/// and how it is cut out.
Parameters paintParameters(const ResolvedMaterial& material);

/// Whether an sRGB colour is one that people's skin is painted in.
bool isSkinColor(glm::vec3 color);
/// Whether `color` is the skin of a character whose face is `tone`, be it blushing or in painted shade.
bool matchesTone(glm::vec3 color, glm::vec3 tone);

} // namespace toon
