#include "core/assets/unity/unity_materials.h"

#include "core/assets/plain_material.h"
#include "core/assets/unity/unity_project.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace toon {
namespace {

/// The saved properties of a .mat. Unity writes its YAML in one fixed form, which patterns can read.
class MatFile {
public:
    MatFile(const QString& path, UnityProject& project) : m_text(readTextFile(path)), m_project(project) {}

    bool isText() const { return m_text.contains("m_SavedProperties"); }
    bool mentions(const char* word) const { return m_text.contains(word); }

    std::optional<float> number(const char* name) const {
        const QRegularExpressionMatch match = find(name, R"( ([-+\d.eE]+))");
        bool isNumber = false;
        const float value = match.captured(1).toFloat(&isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    }

    std::optional<glm::vec4> color(const char* name) const {
        const QRegularExpressionMatch match = find(name, R"( \{r: (\S+), g: (\S+), b: (\S+), a: (\S+)\})");
        return match.hasMatch() ? std::optional(glm::max(fourNumbers(match, 1), 0.0f)) : std::nullopt;
    }

    TextureRef texture(const char* name) const {
        const QRegularExpressionMatch match = find(
            name,
            R"(\s+m_Texture: \{[^}]*guid: (\w+)[^}]*\}\s+m_Scale: \{x: (\S+), y: (\S+)\}\s+m_Offset: \{x: (\S+), y: (\S+)\})");
        const QString path = match.hasMatch() ? m_project.find(match.captured(1)) : QString();
        if (path.isEmpty())
            return {};
        const glm::vec4 tiling = fourNumbers(match, 2);
        return {.path = path,
                .transform = UvTransform::fromUpwardV({tiling.z, tiling.w}, tiling),
                .mayBeMissing = !QFileInfo::exists(path)};
    }

private:
    QRegularExpressionMatch find(const char* name, const char* value) const {
        return QRegularExpression(QString("- ") + name + ':' + value).match(m_text);
    }

    static glm::vec4 fourNumbers(const QRegularExpressionMatch& match, int first) {
        glm::vec4 numbers;
        for (int i = 0; i < 4; ++i)
            numbers[i] = match.captured(first + i).toFloat();
        return isFinite(numbers) ? numbers : glm::vec4(1.0f);
    }

    QString m_text;
    UnityProject& m_project;
};

using Names = std::initializer_list<std::pair<const char*, const char*>>;

/// Where two properties go to one parameter, the first that is set wins. All take the base texture's tiling.
void readTextures(const MatFile& mat, Names names, Parameters& parameters) {
    for (const auto& [property, parameter] : names) {
        TextureRef texture = mat.texture(property);
        if (const auto* base = std::get_if<TextureRef>(findIn(parameters, "baseMap"));
            base && qstrcmp(parameter, "matcapMap"))
            texture.transform = base->transform;
        if (texture.isSet())
            parameters.emplace(parameter, texture);
    }
}

void readEmission(const MatFile& mat, Parameters& parameters) {
    const glm::vec3 glow = mat.color("_EmissionColor").value_or(glm::vec4(0.0f));
    if (glow == glm::vec3(0.0f))
        return;
    const float strength = std::clamp(std::max({glow.r, glow.g, glow.b}), 1.0f, 1e4f);
    parameters.insert(
        {{"emission", true}, {"emissionColor", tidyColor(glow / strength)}, {"emissionIntensity", strength}});
    readTextures(mat, {{"_EmissionMap", "emissionMap"}}, parameters);
}

void readMtoon(const MatFile& mat, Parameters& parameters) {
    readTextures(mat,
                 {{"_ShadeTex", "shadeMap"},
                  {"_ShadingShiftTex", "shadingShiftMap"},
                  {"_MatcapTex", "matcapMap"},
                  {"_RimTex", "rimMap"},
                  {"_OutlineWidthTex", "outlineWidthMap"},
                  {"_UvAnimMaskTex", "uvAnimationMask"}},
                 parameters);
    for (const auto& [property, parameter] : Names{{"_ShadeColor", "shadeColor"},
                                                   {"_MatcapColor", "matcapColor"},
                                                   {"_RimColor", "rimColor"},
                                                   {"_OutlineColor", "outlineColor"}})
        if (const std::optional<glm::vec4> color = mat.color(property))
            parameters[parameter] = Color{*color};
    for (const auto& [property, parameter] : Names{{"_ShadingShiftFactor", "shadingShift"},
                                                   {"_ShadingShiftTexScale", "shadingShiftScale"},
                                                   {"_ShadingToonyFactor", "shadingToony"},
                                                   {"_GiEqualization", "giEqualization"},
                                                   {"_RimFresnelPower", "rimPower"},
                                                   {"_RimLift", "rimLift"},
                                                   {"_RimLightingMix", "rimLighting"},
                                                   {"_OutlineWidth", "outlineWidth"},
                                                   {"_OutlineLightingMix", "outlineLighting"},
                                                   {"_RenderQueueOffset", "queueOffset"}})
        if (const std::optional<float> number = mat.number(property))
            parameters[parameter] = *number;

    parameters["rim"] = parameters.contains("matcapMap") ||
                        glm::vec3(mat.color("_RimColor").value_or(glm::vec4(0.0f))) != glm::vec3(0.0f);
    parameters["outline"] = mat.number("_OutlineWidthMode") > 0.0f && mat.number("_OutlineWidth") > 0.0f;
    parameters["outlineUnits"] = QString(mat.number("_OutlineWidthMode") == 2.0f ? "screen" : "world");
    parameters["depthWrite"] = mat.number("_TransparentWithZWrite") == 1.0f;
    const glm::vec3 motion(mat.number("_UvAnimScrollXSpeed").value_or(0.0f),
                           -mat.number("_UvAnimScrollYSpeed").value_or(0.0f),
                           glm::two_pi<float>() * mat.number("_UvAnimRotationSpeed").value_or(0.0f));
    if (motion != glm::vec3(0.0f))
        parameters.insert({{"uvAnimation", true}, {"uvScroll", glm::vec2(motion)}, {"uvSpin", motion.z}});
}

Material describe(const MatFile& mat) {
    const bool isMtoon = mat.number("_ShadingToonyFactor").has_value();
    Parameters parameters;
    readTextures(mat, {{"_BaseMap", "baseMap"}, {"_MainTex", "baseMap"}, {"_BumpMap", "normalMap"}}, parameters);
    const glm::vec4 color = mat.color("_Color").value_or(mat.color("_BaseColor").value_or(glm::vec4(1.0f)));
    parameters["litColor"] = Color{color};
    parameters["normalStrength"] = mat.number("_BumpScale").value_or(1.0f);
    // A queue from 2450 is for cut-outs, and one from 3000 for blending.
    const bool blends = isMtoon ? mat.number("_AlphaMode") == 2.0f : mat.mentions("m_CustomRenderQueue: 3");
    const bool clips = isMtoon ? mat.number("_AlphaMode") == 1.0f
                               : mat.mentions("_ALPHATEST_ON") || mat.mentions("m_CustomRenderQueue: 245");
    if (blends || clips)
        parameters.insert({{"alphaMode", QString(blends ? "blend" : "mask")},
                           {"opacity", std::min(color.a, 1.0f)},
                           {"alphaCutoff", std::clamp(mat.number("_Cutoff").value_or(0.5f), 0.0f, 1.0f)}});
    parameters["doubleSided"] =
        isMtoon ? mat.number("_DoubleSided") == 1.0f : mat.number("_Cull") == 0.0f || mat.number("_CullMode") == 0.0f;
    if (isMtoon || mat.mentions("_EMISSION"))
        readEmission(mat, parameters);
    if (isMtoon)
        readMtoon(mat, parameters);
    else
        deriveShade(parameters, false);
    return {builtinReference("mtoon"), std::move(parameters)};
}

/// A name that is not plain ASCII is quoted and escaped, as in JSON.
QString unquoted(const QString& scalar) {
    const Json json = Json::parse(scalar.toStdString(), nullptr, false);
    return json.is_string() ? QString::fromStdString(json.get<std::string>()) : scalar;
}

} // namespace

void adoptUnityMaterials(std::vector<MaterialSlot>& materials, ModelBuilder& builder) {
    static const QRegularExpression assignment(
        R"(type: UnityEngine:Material\s+assembly: \S+\s+name: ([^\r\n]*)\s+second: \{[^}]*guid: (\w+))");
    const QString metaPath = builder.source() + ".meta";
    if (!QFileInfo::exists(metaPath))
        return;
    UnityProject project(builder.source());
    for (const QRegularExpressionMatch& match : assignment.globalMatch(QString::fromUtf8(readFile(metaPath)))) {
        MaterialSlot* slot = findBy(materials, &MaterialSlot::name, unquoted(match.captured(1)));
        const QString path = slot ? project.find(match.captured(2)) : QString();
        if (suffixOf(path) != "mat")
            continue;
        try {
            const MatFile mat(path, project);
            const Material described = describe(mat);
            // Where its textures were left behind in another folder, the model's own are the better guess.
            if (mat.isText() && (!described.textures().empty() || !mat.mentions("m_Texture: {fileID: 2800000")))
                slot->described = described;
            builder.noteCompanion(path);
        } catch (const InputError& error) {
            builder.warn("its Unity material " + path + ": " + error.diagnostic().message);
        }
    }
}

} // namespace toon
