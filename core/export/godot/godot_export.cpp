#include "core/export/godot/godot_export.h"

#include "core/assets/model.h"
#include "core/base/paths.h"
#include "core/export/export_resource.h"
#include "core/export/godot/godot_losses.h"
#include "core/export/godot/godot_scenes.h"
#include "core/export/godot/godot_shader.h"
#include "core/export/godot/resource_writer.h"

namespace toon {

namespace {

class GodotPlanner {
public:
    GodotPlanner(const ExportSource& source, EngineMaterials all, ExportPlan& plan)
        : m_source(source), m_plan(plan), m_all(std::move(all)), m_needs(godotSharedNeeds(source, m_all.materials)),
          m_stem(FileNamer().claim(source.name)) {}

    void plan() {
        for (const EngineMaterial& material : m_all.materials)
            addMaterial(material);
        const QByteArray importSettings = exportResource("godot/texture.import");
        for (const EngineTexture& texture : m_all.textures) {
            m_plan.files.push_back({pathOf(texture), texture.image.bytes});
            m_plan.files.push_back({pathOf(texture) + ".import", importSettings, true});
        }
        planGodotScenes(m_source, m_all.materials, m_plan);
        reportGodotLosses(m_source, m_all, m_needs, m_plan);
    }

private:
    QString pathOf(const EngineTexture& texture) const { return "textures/" + m_stem + '/' + texture.fileName(); }

    void addMaterial(const EngineMaterial& material) {
        ResourceWriter writer;
        QStringList properties;
        // From the last pass to the first, since each refers to the next.
        std::vector<GodotPass> passes = godotPasses(material, m_needs);
        for (; !passes.empty(); passes.pop_back()) {
            const QString next = properties.isEmpty() ? QString() : writer.addSubResource("ShaderMaterial", properties);
            properties = addPass(material, passes.back(), writer);
            if (!next.isEmpty())
                properties << "next_pass = " + next;
        }
        m_plan.files.push_back({material.stem + ".tres", writer.material(properties)});
    }

    QStringList addPass(const EngineMaterial& material, const GodotPass& pass, ResourceWriter& writer) {
        const bool isSurface = pass.role.isEmpty();
        const GodotShader shader = godotShader(material.program, material.names, pass, m_source.isLook, m_shaderFiles);
        const QString file = (isSurface ? material.stem : "passes/" + material.stem + '.' + pass.role) + ".gdshader";
        m_plan.files.push_back({file, shader.code.toUtf8()});

        QStringList properties{"resource_name = " + ResourceWriter::literal(isSurface ? material.name : pass.role),
                               "render_priority = " + QString::number(pass.priority),
                               "shader = " + writer.addExternal("Shader", file)};
        const auto set = [&](const QString& name, const QString& value) {
            properties << "shader_parameter/" + name + " = " + value;
        };
        for (const int index : shader.slice.uniforms)
            set(material.names.uniforms.at(index), ResourceWriter::literal(material.program.uniforms[index].value));
        for (const int index : shader.slice.samplers)
            if (const Sampler& sampler = material.program.samplers[index]; sampler.isBound())
                set(material.names.samplers.at(index),
                    sampler.ramp
                        ? writer.addRamp(*sampler.ramp)
                        : writer.addExternal("Texture2D", pathOf(m_all.textures[material.textures.at(index)])));
        if (shader.readsRestPose)
            for (const auto& [name, value] : restPose())
                set(name, ResourceWriter::literal(value));
        return properties;
    }

    std::map<QString, Value> restPose() const {
        const HeadFrame& head = m_source.head;
        return {{"toonModelCenter", m_source.model->bounds.center()},
                {"toonHeadCenter", head.center},
                {"toonHeadRadius", head.radius},
                {"toonHeadForward", head.forward},
                {"toonHeadUp", head.up}};
    }

    const ExportSource& m_source;
    ExportPlan& m_plan;
    EngineMaterials m_all;
    GodotSharedNeeds m_needs;
    QString m_stem;
    ShaderFiles m_shaderFiles = ShaderFiles::load();
};

} // namespace

void planGodot(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan) {
    GodotPlanner(source, engineMaterials(source, std::move(programs), Ramps::AsTheyAre, plan), plan).plan();
}

} // namespace toon
