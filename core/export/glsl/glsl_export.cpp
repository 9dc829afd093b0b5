#include "core/export/glsl/glsl_export.h"

#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/export/glsl/glsl_frame.h"
#include "core/export/glsl/glsl_shaders.h"
#include "core/export/glsl/glsl_values.h"
#include "core/export/model/engine_model.h"
#include "core/material/nodes/node_definition.h"

namespace toon {
namespace {

struct Language {
    const char* name;
    const char* firstLines;
};

constexpr std::array languages{
    Language{"gl", "#version 330 core\n\n"},
    Language{"webgl", "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n\n"}};

/// Those of shaders/portable/plain.vert, in the order of their locations.
Json attributes() {
    Json list = Json::array();
    for (const auto& [name, type, semantic] :
         {std::tuple("inPosition", "vec3", "POSITION"), std::tuple("inNormal", "vec3", "NORMAL"),
          std::tuple("inTangent", "vec4", "TANGENT"), std::tuple("inUv", "vec2", "TEXCOORD_0"),
          std::tuple("inUv2", "vec2", "TEXCOORD_1"), std::tuple("inOutlineNormal", "vec2", "TEXCOORD_2"),
          std::tuple("inColor", "vec4", "COLOR_0"), std::tuple("inJoints", "vec4", "JOINTS_0"),
          std::tuple("inWeights", "vec4", "WEIGHTS_0")}) {
        list.push_back({{"name", name}, {"location", list.size()}, {"type", type}, {"semantic", semantic}});
        if (QLatin1String(name) == "inColor")
            list.back()["default"] = toJson(glm::vec4(1.0f));
    }
    return list;
}

Json samplingOf(const Sampling& sampling) {
    constexpr std::array wraps{"REPEAT", "CLAMP_TO_EDGE", "MIRRORED_REPEAT"};
    const auto filter = [](Filter kind) { return QString(kind == Filter::Nearest ? "NEAREST" : "LINEAR"); };
    const QString mipmaps = sampling.mipmaps == Filter::None ? QString() : "_MIPMAP_" + filter(sampling.mipmaps);
    return {{"wrapS", wraps.at(size_t(sampling.wrapU))},
            {"wrapT", wraps.at(size_t(sampling.wrapV))},
            {"magFilter", filter(sampling.magnify)},
            {"minFilter", filter(sampling.minify) + mipmaps}};
}

Json uniformOf(const Uniform& uniform) {
    const int width = widthOf(uniform.value);
    Json value = toJson(shaderValue(uniform.value));
    value.erase(value.begin() + width, value.end());
    Json json{{"type", shaderTypeName(width)}, {"value", width == 1 ? value[0] : value}, {"parameter", uniform.name}};
    if (std::holds_alternative<Color>(uniform.value))
        json["isColor"] = true;
    if (uniform.sliderRange)
        json["range"] = toJson(glm::vec2(uniform.sliderRange->minimum, uniform.sliderRange->maximum));
    return json;
}

class GlslPlanner {
public:
    GlslPlanner(const ExportSource& source, EngineMaterials all, ExportPlan& plan)
        : m_source(source), m_plan(plan), m_all(std::move(all)) {
        std::ranges::for_each(m_all.materials, prefixUniforms);
    }

    void plan() {
        Json manifest{{"toonglsl", 1}, {"name", m_source.name}};
        manifest["model"] = addModel();
        manifest["attributes"] = attributes();
        for (const SceneUniform& uniform : sceneUniforms(m_files)) {
            Json& entry = manifest["sceneUniforms"][uniform.name.toStdString()] = {{"type", uniform.type}};
            if (uniform.count > 0)
                entry["count"] = uniform.count;
            entry["meaning"] = uniform.meaning;
        }
        manifest["lighting"] = lightingUniforms(m_source, m_plan);
        manifest["textures"] = Json::array();
        for (const EngineTexture& texture : m_all.textures)
            manifest["textures"].push_back(addTexture(texture));
        for (const EngineMaterial& material : m_all.materials)
            manifest["materials"].push_back(addMaterial(material));
        manifest["stages"] = glslStages(m_source, m_all.materials);
        add("manifest.json", formatJson(manifest));
    }

private:
    /// Returns the path as the manifest gives it.
    QString add(const QString& path, const QByteArray& bytes) {
        m_plan.files.push_back({m_folder + '/' + path, bytes});
        return path;
    }

    Json addModel() {
        const Model& model = *m_source.model;
        Json slotList = Json::array();
        for (size_t slot = 0; slot < model.slots.size(); ++slot)
            slotList.push_back({{"name", model.slots[slot].name}, {"material", m_source.slotMaterials.at(slot)}});
        return {{"file", add("model.glb", engineModel(m_source, m_plan).toGlb())},
                {"bounds", {{"min", toJson(model.bounds.min)}, {"max", toJson(model.bounds.max)}}},
                {"slots", slotList},
                {"uniforms", modelUniforms(m_source)}};
    }

    Json addTexture(const EngineTexture& texture) {
        Json json{{"file", add("textures/" + texture.fileName(), texture.image.bytes)},
                  {"colorSpace", texture.colorSpace == ColorSpace::Srgb ? "srgb" : "linear"},
                  {"bits", texture.image.isDeep ? 16 : 8}};
        json.update(samplingOf(texture.sampling));
        return json;
    }

    Json addMaterial(const EngineMaterial& material) {
        Json uniforms = Json::object();
        for (const auto& [index, name] : material.names.uniforms)
            uniforms[name.toStdString()] = uniformOf(material.program.uniforms[index]);
        Json samplers = Json::object();
        for (const auto& [index, name] : material.names.samplers)
            samplers[name.toStdString()] = {{"texture", material.textures.at(index)},
                                            {"parameter", material.program.samplers[index].name}};
        Json passes;
        std::map<Pass, Json> written;
        for (const GlslPass& pass : glslPasses(material.program)) {
            if (!written.contains(pass.shaders))
                written[pass.shaders] = addShaders(material, pass);
            passes[pass.name.toStdString()] = {{"shaders", written[pass.shaders]}, {"state", pass.state}};
        }
        return {{"name", material.name}, {"uniforms", uniforms}, {"samplers", samplers}, {"passes", passes}};
    }

    Json addShaders(const EngineMaterial& material, const GlslPass& pass) {
        const GlslShaders shaders = glslShaders(material, pass.shaders, m_files);
        Json json;
        for (const Language& language : languages) {
            const QString stem = QString(language.name) + '/' + material.stem + '.' + pass.name;
            const QString vertex = add(stem + ".vert", language.firstLines + shaders.vertex.toUtf8());
            const QString fragment = add(stem + ".frag", language.firstLines + shaders.fragment.toUtf8());
            json[language.name] = {{"vertex", vertex}, {"fragment", fragment}};
        }
        return json;
    }

    const ExportSource& m_source;
    ExportPlan& m_plan;
    EngineMaterials m_all;
    ShaderFiles m_files = ShaderFiles::load();
    QString m_folder = FileNamer().claim(m_source.name);
};

} // namespace

void planGlsl(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan) {
    GlslPlanner(source, engineMaterials(source, std::move(programs), Ramps::AsImages, plan), plan).plan();
}

} // namespace toon
