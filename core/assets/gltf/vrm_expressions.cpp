#include "core/assets/gltf/vrm_expressions.h"

#include "core/assets/gltf/vrm0_materials.h"

namespace toon {
namespace {

struct ColorProperty {
    const char* parameter;
    const char* vrm1;
    const char* vrm0;
};
constexpr std::array colorProperties{ColorProperty{"litColor", "color", "_Color"},
                                     ColorProperty{"shadeColor", "shadeColor", "_ShadeColor"},
                                     ColorProperty{"emissionColor", "emissionColor", "_EmissionColor"},
                                     ColorProperty{"rimColor", "rimColor", "_RimColor"},
                                     ColorProperty{"outlineColor", "outlineColor", "_OutlineColor"},
                                     ColorProperty{"matcapColor", "matcapColor", "-"}};

void bindMorph(Expression& expression, const GltfBinding* node, int target, float weight) {
    if (node && target >= 0 && size_t(target) < node->morphs.size())
        expression.morphs.push_back({node->morphs[target], weight});
}

/// `name` is the property as either version calls it.
void bindColor(Expression& expression, int material, const QString& name, glm::vec4 linear) {
    for (const ColorProperty& property : colorProperties) {
        if (name != property.vrm1 && name != property.vrm0)
            continue;
        expression.materials.push_back({material, property.parameter, Color::fromLinear(glm::max(linear, 0.0f))});
        if (&property == &colorProperties.front())
            expression.materials.push_back({material, "opacity", linear.a});
    }
}

glm::vec4 readTarget(const JsonReader& bind) {
    glm::vec4 target(0.0f, 0.0f, 0.0f, 1.0f);
    const std::vector<JsonReader> numbers = bind.items("targetValue");
    for (int i = 0; i < std::min(int(numbers.size()), 4); ++i)
        target[i] = numbers[i].as<float>();
    return target;
}

Expression::Group groupOf(const QString& preset) {
    static const QStringList vowels{"aa", "ih", "ou", "ee", "oh"};
    return preset.startsWith("blink")  ? Expression::Blink
           : preset.startsWith("look") ? Expression::Gaze
           : vowels.contains(preset)   ? Expression::Speech
                                       : Expression::Ungrouped;
}

Expression readExpression(const QString& name, const JsonReader& json, const GltfNodes& nodes) {
    static const QStringList overrideNames{"none", "block", "blend"};
    Expression expression{.name = name, .isBinary = json.get<bool>("isBinary")};
    int group = 0;
    for (const char* key : {"overrideBlink", "overrideLookAt", "overrideMouth"})
        expression.overrides[group++] = json.choice<Expression::Override>(key, overrideNames);
    for (const JsonReader& bind : json.items("morphTargetBinds"))
        bindMorph(expression, nodes.find(bind.get("node", -1)), bind.get("index", -1), bind.get<float>("weight"));
    for (const JsonReader& bind : json.items("materialColorBinds"))
        bindColor(expression, bind.get("material", -1), bind.get<QString>("type"), readTarget(bind));
    for (const JsonReader& bind : json.items("textureTransformBinds"))
        expression.materials.push_back(
            {bind.get("material", -1),
             {},
             UvTransform{bind.get("offset", glm::vec2(0.0f)), bind.get("scale", glm::vec2(1.0f))}});
    return expression;
}

Expression readBlendShapeGroup(const JsonReader& json, const GltfNodes& nodes,
                               const std::multimap<int, int>& nodesByMesh,
                               const std::multimap<QString, int>& materialsByName, ModelBuilder& builder) {
    Expression expression{.name = json.get("name", json.get<QString>("presetName")),
                          .isBinary = json.get<bool>("isBinary")};
    for (const JsonReader& bind : json.items("binds")) {
        for (auto [node, end] = nodesByMesh.equal_range(bind.get("mesh", -1)); node != end; ++node) {
            builder.countBindings(1);
            bindMorph(expression, nodes.find(node->second), bind.get("index", -1), bind.get<float>("weight") / 100.0f);
        }
    }
    for (const JsonReader& bind : json.items("materialValues")) {
        const auto property = bind.get<QString>("propertyName");
        const glm::vec4 target = readTarget(bind);
        for (auto [named, end] = materialsByName.equal_range(bind.get<QString>("materialName")); named != end;
             ++named) {
            const int material = named->second;
            builder.countBindings(1);
            bindColor(expression, material, property, {linearVrm0Color(property, target), target.a});
            if (property == "_MainTex_ST")
                expression.materials.push_back({material, {}, UvTransform::fromUpwardV({target.z, target.w}, target)});
        }
    }
    return expression;
}

void fitToMaterials(Expression& expression, std::vector<MaterialSlot>& materials) {
    for (const Expression::MaterialChange& change : std::vector(expression.materials)) {
        if (size_t(change.slot) >= materials.size())
            continue;
        Parameters& parameters = materials[change.slot].described.parameters;
        if (change.parameter == "emissionColor")
            parameters.insert({{"emission", true}, {"emissionColor", Color()}});
        if (change.parameter == "rimColor" && parameters.contains("shadeColor"))
            parameters["rim"] = true;
        // An unlit material has its one colour on both sides.
        if (change.parameter == "litColor" && parameters.contains("skyLight"))
            expression.materials.push_back({change.slot, "shadeColor", change.target});
    }
}

} // namespace

void readVrmExpressions(const JsonReader& root, const GltfNodes& nodes, ModelBuilder& builder,
                        std::vector<MaterialSlot>& materials) {
    std::vector<Expression> expressions;
    if (const auto lists = root.find({"extensions", "VRMC_vrm", "expressions"})) {
        for (const char* kind : {"preset", "custom"})
            if (const auto list = lists->find(kind))
                for (const auto& [name, json] : list->members())
                    expressions.emplace_back(readExpression(name, json, nodes)).group =
                        kind[0] == 'p' ? groupOf(name) : Expression::Ungrouped;
    } else if (const auto master = root.find({"extensions", "VRM", "blendShapeMaster"})) {
        std::multimap<int, int> nodesByMesh;
        for (int node = 0; node < int(nodes.meshes.size()); ++node)
            if (nodes.meshes[node] != -1)
                nodesByMesh.emplace(nodes.meshes[node], node);
        std::multimap<QString, int> materialsByName;
        for (const MaterialSlot& material : materials)
            if (material.sourceIndex != -1)
                materialsByName.emplace(material.name, material.sourceIndex);
        for (const JsonReader& group : master->items("blendShapeGroups"))
            expressions.push_back(readBlendShapeGroup(group, nodes, nodesByMesh, materialsByName, builder));
    }
    // Exporters write every preset, whether or not the model has it.
    std::erase_if(expressions, [](const Expression& each) { return each.morphs.empty() && each.materials.empty(); });
    for (Expression& expression : expressions) {
        expression.heading = "Expressions";
        fitToMaterials(expression, materials);
    }
    std::vector<Expression>& all = builder.rig().expressions;
    all.insert(all.begin(), expressions.begin(), expressions.end());
}

} // namespace toon
