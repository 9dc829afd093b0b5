#include "core/export/unity/unity_properties.h"

#include "core/base/names.h"
#include "core/export/program_traits.h"
#include "core/export/unity/unity_names.h"
#include "core/export/unity/unity_space.h"
#include "core/export/unity/unity_text.h"

namespace toon {

namespace {

UnityProperty propertyOf(const Uniform& uniform, const QString& identifier) {
    UnityProperty property{unityPropertyName(identifier), unityPropertyLabel(uniform.name), "Vector",
                           widthOf(uniform.value), shaderValue(uniform.value)};
    for (int unused = property.width; unused < 4; ++unused)
        property.value[unused] = 0.0f;
    if (const auto* color = std::get_if<Color>(&uniform.value)) {
        // Unity decodes a plain colour from sRGB, and takes an HDR one as linear.
        const bool isHdr = glm::any(glm::greaterThan(color->srgb, glm::vec3(1.0f)));
        property.type = "Color";
        property.value = {isHdr ? color->linear() : color->srgb, 1.0f};
        property.attributes = isHdr ? "[HDR] " : "";
    } else if (uniform.sliderRange) {
        // Unity's slider clamps, where ours lets a value be typed past its ends.
        property.type = "Range(" + unityNumber(std::min(uniform.sliderRange->minimum, property.value.x)) + ", " +
                        unityNumber(std::max(uniform.sliderRange->maximum, property.value.x)) + ')';
    } else if (property.width == 1) {
        property.type = "Float";
    }
    return property;
}

} // namespace

QByteArray unityPropertyName(const QString& identifier) {
    return "_Toon" + pascalCase(identifier);
}

QString unityPropertyLabel(const QString& parameter) {
    const bool isAscii = std::ranges::all_of(parameter, [](QChar each) { return each.unicode() < 128; });
    return plainName(isAscii ? labelFor(parameter) : parameter);
}

std::vector<UnityProperty> unityProperties(const EngineMaterial& material, const HeadFrame& head) {
    std::vector<UnityProperty> properties;
    for (const auto& [index, identifier] : material.names.uniforms)
        properties.push_back(propertyOf(material.program.uniforms[index], identifier));
    if (!readsHead(material.program))
        return properties;
    properties.insert(
        properties.end(),
        {{"_ToonsmithRestHead", "Resting head centre and radius", "Vector", 4, {toUnity(head.center), head.radius}},
         {"_ToonsmithRestForward", "Resting head forward", "Vector", 4, {toUnity(head.forward), 0.0f}},
         {"_ToonsmithRestUp", "Resting head up", "Vector", 4, {toUnity(head.up), 0.0f}}});
    for (const char* fed : {"_ToonsmithHead", "_ToonsmithForward", "_ToonsmithUp"})
        properties.push_back({fed, "Set by Toon Character", "Vector", 4, {}, "[HideInInspector] "});
    return properties;
}

} // namespace toon
