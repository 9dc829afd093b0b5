#include "core/bake/setup/slot_paint.h"

#include "core/assets/image.h"

namespace toon {

SlotPaint::SlotPaint(const Model& model, const ResolvedMaterial& material, ImageCache& images)
    : m_model(&model), m_map(material, images), m_cutoff(material.parameter<float>("alphaCutoff").value_or(0.5f)),
      m_usesVertexColor(material.parameter<bool>("vertexColor").value_or(false)),
      m_isTwoSided(material.parameter<bool>("doubleSided").value_or(false)) {
    const std::optional<QString> mode = material.parameter<QString>("alphaMode");
    m_alphaMode = mode == "blend" ? AlphaMode::Blend : mode == "mask" ? AlphaMode::Mask : AlphaMode::Opaque;
    const auto color = [&](const char* name) {
        return material.parameter<Color>(name).value_or(Color{glm::vec3(1.0f)}).srgb;
    };
    m_tint = {color("litColor") * (texture().isSet() ? glm::vec3(1.0f) : color("plainColor")),
              material.parameter<float>("opacity").value_or(1.0f)};
}

const QImage& SlotPaint::image() const {
    if (!m_image)
        m_image = encodedAs(m_map.decoded().pixels, ColorSpace::Srgb);
    return *m_image;
}

glm::vec4 SlotPaint::at(const SurfacePoint& point) const {
    glm::vec4 color = finished(glm::vec4(1.0f));
    if (!image().isNull()) {
        const glm::ivec2 pixel = m_map.texelUnder(*m_model, point, image().size());
        color = atPixel(pixel.x, pixel.y);
    }
    if (m_usesVertexColor)
        color *= glm::vec4(Color::fromLinear(point.read(*m_model, &Vertex::color)).srgb, 1.0f);
    return color;
}

glm::vec4 SlotPaint::atPixel(int x, int y) const {
    const QRgb pixel = image().pixel(x, y);
    return finished(glm::vec4(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)) / 255.0f);
}

glm::vec4 SlotPaint::finished(glm::vec4 painted) const {
    painted *= m_tint;
    return {glm::vec3(painted),
            isBlended() ? painted.a : float(m_alphaMode != AlphaMode::Mask || painted.a >= m_cutoff)};
}

} // namespace toon
