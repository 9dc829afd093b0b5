#include "core/export/exporter.h"

#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/export/glsl/glsl_export.h"
#include "core/export/gltf/gltf_export.h"
#include "core/export/godot/godot_export.h"
#include "core/export/unity/unity_export.h"
#include "core/export/unreal/unreal_export.h"
#include "core/shadergen/compiler.h"

namespace toon {

namespace {

/// What a look holds besides its model and materials.
void reportSceneLosses(const ExportSource& source, ExportPlan& plan) {
    const PostEffects& effects = source.lighting.effects;
    for (const auto& [isOn, feature] :
         {std::pair(effects.lines.isOn, "Screen-space lines"), std::pair(effects.occlusion.isOn, "Ambient occlusion"),
          std::pair(effects.fog.isOn, "Fog"), std::pair(effects.needsHdr(), "Bloom or tone mapping")})
        if (isOn)
            plan.lose(Loss::NeedsSetUp, feature, "It belongs to the game's scene or camera, not to a character.");
    if (source.isPosed)
        plan.lose(Loss::LeftOut, "The look's pose", "It is for previewing; the model is exported at rest.");
    if (source.hasAddedSprings)
        plan.lose(Loss::LeftOut, "Added spring bones", "They are for previewing; the bones themselves are exported.");
}

/// The built-in nodes are known to compile everywhere, and a user's own are not.
Diagnostics checkOwnNodes(const Program& program, const ExportTarget& target) {
    const QString library = dataPath("shaders") + '/';
    if (std::ranges::all_of(program.functions, [&](const Function& each) { return each.file.startsWith(library); }))
        return {};
    Diagnostics errors = compileErrors(program, ShaderLanguage::Glsl);
    if (errors.empty() && target.language != ShaderLanguage::Glsl) {
        errors = compileErrors(program, target.language);
        for (Diagnostic& error : errors)
            error.message = "works here, but not in " + target.title + ": " + error.message;
    }
    return errors;
}

/// They are all there unless `problems` gains an error.
std::vector<Program> compileAll(const ExportSource& source, const ExportTarget& target, Diagnostics& problems) {
    std::vector<Program> programs(source.materials.size());
    std::vector<Diagnostics> found(programs.size());
    parallelFor(int(programs.size()), [&](int index) {
        const ResolvedMaterial& material = *source.materials[index].resolved;
        if (hasErrors(material.problems))
            return;
        if (std::optional<Program> program = compileMaterial(material, Purpose::Export, found[index])) {
            merge(found[index], checkOwnNodes(*program, target));
            programs[index] = std::move(*program);
        } else if (!hasErrors(found[index])) {
            found[index].push_back({Severity::Error, material.file, "has nothing to draw"});
        }
    });
    for (const Diagnostics& each : found)
        merge(problems, each);
    return programs;
}

/// The fit compiles variants of each material for itself.
void planMtoon(const ExportSource& source, std::vector<Program>&& /*programs*/, ExportPlan& plan) {
    planGltf(source, plan);
}

} // namespace

const std::vector<ExportTarget>& exportTargets() {
    static const std::vector<ExportTarget> targets{{"unity", "Unity URP", planUnity, ShaderLanguage::Hlsl},
                                                   {"unreal", "Unreal 5", planUnreal, ShaderLanguage::Hlsl},
                                                   {"godot", "Godot 4", planGodot, ShaderLanguage::GlslEs},
                                                   {"gltf", "glTF or VRM", planMtoon, ShaderLanguage::Glsl},
                                                   {"glsl", "Plain GLSL", planGlsl, ShaderLanguage::GlslEs}};
    return targets;
}

ExportPlan planExport(const ExportSource& source, const ExportTarget& target, const QString& folder) {
    ExportPlan plan{absolutePath(folder), target.id + (source.isLook ? " look " : " material ") + source.name};
    plan.inputs = source.inputs;
    plan.source = source.file.isEmpty() && source.isLook ? source.model->source : source.file;
    plan.problems = source.problems;
    for (const ExportedMaterial& material : source.materials)
        merge(plan.problems, material.resolved->problems);
    try {
        std::vector<Program> programs = compileAll(source, target, plan.problems);
        if (!hasErrors(plan.problems))
            target.plan(source, std::move(programs), plan);
    } catch (const InputError& error) {
        plan.problems.push_back(error.diagnostic());
    }
    if (source.isLook)
        reportSceneLosses(source, plan);
    return plan;
}

} // namespace toon
