#include "core/export/unity/unity_export.h"

#include "core/base/paths.h"
#include "core/export/model/engine_model.h"
#include "core/export/program_traits.h"
#include "core/export/unity/unity_losses.h"
#include "core/export/unity/unity_material.h"
#include "core/export/unity/unity_names.h"
#include "core/export/unity/unity_prefab.h"

namespace toon {

namespace {

constexpr UnityClass meshClass{43, "Mesh"};
constexpr UnityClass monoScriptClass{115, "MonoScript"};

void addIncludes(UnityAssets& assets) {
    const QByteArray importer = plainImporter("ShaderIncludeImporter");
    assets.addImported("Shaders/ToonPortable.hlsl", unityPortableInclude(), importer);
    for (const char* name : {"ToonScene", "ToonLights", "ToonLookups", "ToonInputs", "ToonPass"}) {
        const QString path = QString("Shaders/%1.hlsl").arg(name);
        assets.addImported(path, unityTemplate(path) + '\n', importer);
    }
}

QByteArray addScript(const QString& name, UnityAssets& assets) {
    const QString path = "Scripts/" + name + ".cs";
    const QByteArray text =
        unityTemplate(path, {{"namespace", assets.scriptNamespace()}, {"name", assets.name().toUtf8()}});
    return assets.addImported(path, text + '\n', plainImporter("MonoImporter") + "\n  serializedVersion: 2",
                              monoScriptClass.mainId());
}

/// Returns the reference to each.
QByteArrayList addMaterials(const ExportSource& source, const EngineMaterials& all, UnityAssets& assets) {
    QByteArrayList textures, materials;
    for (const EngineTexture& texture : all.textures)
        textures << addUnityTexture(texture, assets);
    const bool hasBlendedHair = std::ranges::any_of(all.materials, isBlendedHair, &EngineMaterial::program);
    FileNamer names;
    for (const EngineMaterial& material : all.materials) {
        const UnityShader shader{
            assets.home() + (source.isLook ? '/' + names.claim(plainName(material.stem)) : QString()), material,
            unityProperties(material, source.head), unitySchedule(material.program, hasBlendedHair),
            source.isLook && source.lighting.effects.occlusion.isOn};
        materials << addUnityMaterial(shader, textures, assets);
    }
    return materials;
}

/// Unity draws the sub-meshes of one queue in their order, so blended ones go from far to near as seen from the front.
std::vector<int> subMeshSlots(const ExportSource& source, const EngineMaterials& all) {
    std::map<int, Bounds> bounds;
    for (const MeshPart& part : source.model->parts)
        bounds[part.slot].include(part.bounds);
    std::vector<int> slots;
    for (const auto& [slot, each] : bounds)
        slots.push_back(slot);
    std::ranges::stable_sort(slots, {}, [&](int slot) {
        const bool isBlended = all.materials[source.slotMaterials[slot]].program.state.isBlended();
        return std::pair(isBlended, isBlended ? bounds[slot].center().z : 0.0f);
    });
    return slots;
}

void addPrefab(const ExportSource& source, const UnityMesh& mesh, const QByteArrayList& materials,
               const QByteArray& script, UnityAssets& assets) {
    const QString& name = assets.name();
    UnityPrefab prefab{name, mesh, source.head, assets.addNative(name + ".asset", meshClass, mesh.yaml(name)), script};
    for (const int slot : mesh.slots)
        prefab.materials << materials[source.slotMaterials[slot]];
    assets.addImported(name + ".prefab", prefab.yaml(), plainImporter("PrefabImporter"));
    if (source.model->rig->clips.empty())
        return;
    // It is there for its clips, so what else it cannot hold is no loss. Its importer is whichever the project has.
    ExportPlan unheard;
    assets.addImported(name + ".glb", engineModel(source, unheard).toGlb(), {});
}

} // namespace

void planUnity(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan) {
    const EngineMaterials all = engineMaterials(source, std::move(programs), Ramps::AsImages, plan);
    UnityAssets assets(source);
    addIncludes(assets);
    addScript("ToonPass", assets);
    const QByteArray script = addScript("ToonCharacter", assets);
    const QByteArrayList materials = addMaterials(source, all, assets);
    reportUnityMaterialLosses(source, all, plan);
    if (source.isLook) {
        const ModelLayout layout = layOut(*source.model, source.name);
        addPrefab(source, {*source.model, layout, subMeshSlots(source, all)}, materials, script, assets);
        reportUnityModelLosses(*source.model->rig, layout, plan);
    }
    assets.planFiles(plan);
}

} // namespace toon
