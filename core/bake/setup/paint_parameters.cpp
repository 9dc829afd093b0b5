#include "core/bake/setup/paint_parameters.h"

namespace toon {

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

} // namespace toon
