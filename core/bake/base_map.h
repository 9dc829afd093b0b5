#pragma once

#include "core/assets/image_cache.h"
#include "core/bake/map_image.h"
#include "core/material/resolved_material.h"

namespace toon {

/// A material's base texture, as it lies on the model.
class BaseMap {
public:
    /// No texture.
    BaseMap() = default;
    /// Starts decoding it.
    BaseMap(const ResolvedMaterial& material, ImageCache& images)
        : m_texture(material.parameter<TextureRef>("baseMap").value_or(TextureRef())),
          m_image(m_texture.isSet() ? images.load(m_texture) : nullptr), m_toImage(m_texture.transform.matrix()) {}

    const TextureRef& texture() const { return m_texture; }
    /// Waits for the pixels, which are null if there is no texture or it cannot be read.
    DecodedImage decoded() const { return m_image ? m_image->result() : DecodedImage(); }

    /// The texel that a place reads, in a version of the image that has this size.
    glm::ivec2 texelUnder(const Model& model, const SurfacePoint& point, QSize size) const {
        const glm::vec2 uv = point.read(model, m_texture.usesSecondUvs ? &Vertex::uv2 : &Vertex::uv);
        return texelAt(m_toImage * glm::vec3(uv, 1.0f), size, m_texture.sampling);
    }

    bool operator==(const BaseMap&) const = default;

private:
    TextureRef m_texture;
    LoadingImage m_image;
    glm::mat3x2 m_toImage{1.0f};
};

} // namespace toon
