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

Parameters paintParameters(const ResolvedMaterial& material) {
    Parameters kept{{"plainColor", Color{glm::vec3(1.0f)}}, {"opacity", 1.0f}};
    const auto keep = [&](const char* name) {
        const auto bound = material.findParameter(name);
        if (!bound || !material.isActive(*bound->node))
            return false;
        const Value& value = kept[name] = material.value(*bound->node, *bound->pin);
        return !std::holds_alternative<TextureRef>(value) || std::get<TextureRef>(value).isSet();
    };
    for (const char* name : {"baseMap", "plainColor", "litColor", "opacity", "vertexColor", "alphaMode", "alphaCutoff",
                             "doubleSided", "depthWrite", "queueOffset", "outlineWidthMap", "outlineVertexWidth"})
        keep(name);
    const std::initializer_list<std::vector<const char*>> groups{
        {"normalMap", "normalStrength", "normalGreen"},
        {"matcapMap", "matcapColor", "matcapMode"},
        {"lightMap", "shadeShift", "rampRows", "rampRowCount"},
        {"faceMap", "faceChannels", "faceLayout", "faceMirrored", "faceSoftness"},
        {"warmRampMap", "coolRampMap", "rampOffset", "rampRows", "rampLines", "shadeSoftness"},
        {"stockingsMap"},
        {"mouthSheet", "mouthCell", "mouthColumns", "mouthRows", "mouthPlace", "mouthSize"},
        {"emission", "emissionColor", "emissionIntensity", "emissionMap", "emissionBaseAmount"}};
    for (const std::vector<const char*>& group : groups)
        if (keep(group.front()))
            std::ranges::for_each(group, keep);
    kept.emplace("emissionBaseAmount", kept.contains("emission") ? 0.0f : 1.0f);
    std::erase_if(kept, [](const auto& entry) { return entry.second == Value(TextureRef()); });
    if (kept.contains("baseMap"))
        kept.erase("plainColor");
    return kept;
}

bool isSkinColor(glm::vec3 color) {
    const glm::vec3 hsv = rgbToHsv(color);
    const float degrees = 360.0f * glm::fract(hsv.x + 0.5f) - 180.0f;
    // Darker skin is more saturated.
    const float leastSaturation = std::lerp(0.45f, 0.04f, std::min(hsv.z / 0.9f, 1.0f));
    return degrees > -28.0f && degrees < 42.0f && hsv.y > leastSaturation && hsv.y < 0.68f && hsv.z > 0.3f;
}

bool matchesTone(glm::vec3 color, glm::vec3 tone) {
    const bool isHuman = isSkinColor(tone);
    if (isHuman && !isSkinColor(color))
        return false;
    const glm::vec3 apart = linearToOklab(Color{color}.linear()) - linearToOklab(Color{tone}.linear());
    return std::abs(apart.x) < (isHuman ? 0.17f : 0.12f) && std::hypot(apart.y, apart.z) < (isHuman ? 0.075f : 0.04f);
}

} // namespace toon
