#include "core/assets/pmx/pmx_model.h"

#include "core/assets/pmx/pmx_materials.h"
#include "core/assets/pmx/pmx_springs.h"
#include "core/assets/texture_alpha.h"
#include "core/base/lookup.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numeric>

namespace toon {
namespace {

/// The last is an added root, which carries any vertex that has no bone.
std::vector<int> addBones(const PmxFile& file, ModelBuilder& builder) {
    std::vector<Bone> bones;
    for (const PmxFile::Bone& bone : file.bones) {
        const int parent = bone.parent == int(bones.size()) ? -1 : bone.parent;
        bones.push_back(
            {bone.name, parent, {bone.position - (parent < 0 ? glm::vec3(0) : file.bones[parent].position)}});
    }
    bones.push_back({"Model"});
    return builder.setBones(std::move(bones));
}

std::vector<Constraint> constraintsOf(const PmxFile& file, const std::vector<int>& boneOf) {
    std::vector<size_t> order(file.bones.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t i) { return file.bones[i].layer; });
    std::vector<Constraint> constraints;
    for (const size_t i : order) {
        const PmxFile::Bone& bone = file.bones[i];
        for (const auto& [follows, kind] : {std::pair(bone.followsRotation, Constraint::Rotation),
                                            std::pair(bone.followsTranslation, Constraint::Translation)})
            if (follows && bone.followed >= 0)
                constraints.push_back({kind, boneOf[i], boneOf[bone.followed], bone.followedShare});
    }
    return constraints;
}

void addMorphs(PmxFile& file, const std::vector<int>& boneOf, ModelBuilder& builder, SourceMesh& mesh) {
    static const QStringList panels{"Other", "Brows", "Eyes", "Mouth"};
    builder.checkCount(file.morphs.size(), ModelBuilder::mostBones, "morphs");
    for (const PmxFile::Morph& morph : file.morphs)
        for (const PmxFile::MaterialMorph& entry : morph.materials)
            builder.countBindings(entry.material == -1 ? file.materials.size() : 1);

    Rig& rig = builder.rig();
    for (PmxFile::Morph& morph : file.morphs) {
        Expression expression{.name = morph.name,
                              .heading = panels.value(morph.panel, panels.front()),
                              .expressions = morph.members,
                              .bones = morph.bones};
        for (Expression::BoneMove& move : expression.bones)
            move.bone = boneOf[move.bone];
        for (const PmxFile::MaterialMorph& entry : morph.materials)
            std::ranges::move(materialChanges(file, entry), std::back_inserter(expression.materials));
        if (!morph.deltas.empty()) {
            expression.morphs.push_back({int(rig.morphs.size())});
            mesh.morphs[int(rig.morphs.size())] = std::move(morph.deltas);
            rig.morphs.emplace_back();
        }
        rig.expressions.push_back(std::move(expression));
    }
}

/// MikuMikuDance blends every material, in the file's order.
void settleAlpha(Model& model, Loading& loading) {
    std::vector<int> slots(model.slots.size());
    std::iota(slots.begin(), slots.end(), 0);
    chooseAlphaModes(model, slots, loading);
    for (const Expression& expression : model.rig->expressions)
        for (const Expression::MaterialChange& change : expression.materials)
            if (change.slot >= 0 && change.parameter == "opacity")
                model.slots[change.slot].described.parameters.emplace("alphaMode", QString("mask"));

    std::vector<Parameters*> blended;
    for (MaterialSlot& slot : model.slots)
        if (const Value* mode = findIn(slot.described.parameters, "alphaMode");
            mode && *mode == Value(QString("blend")))
            blended.push_back(&slot.described.parameters);
    for (int i = 0; i < int(blended.size()); ++i)
        (*blended[i])["queueOffset"] = float(std::clamp(i - int(blended.size()) / 2, -9, 9));
}

} // namespace

Model readPmxModel(const QString& path, Loading& loading) {
    ModelBuilder builder(path, loading);
    PmxFile file = PmxFile::read(path);
    loading.reach(0.5f);
    builder.checkCount(file.materials.size(), ModelBuilder::mostMaterials, "materials");
    const std::vector<MaterialSlot> materials = readPmxMaterials(file, builder);
    const std::vector<int> boneOf = addBones(file, builder);
    Rig& rig = builder.rig();
    rig.constraints = constraintsOf(file, boneOf);
    rig.springs = approximateSprings(file, rig, boneOf);

    SourceMesh mesh{boneOf.back(), std::move(file.vertices), std::move(file.influences)};
    // Bound in the file's order, so that a vertex's bones are its joints.
    for (size_t i = 0; i < file.bones.size(); ++i)
        builder.bind(boneOf[i], glm::translate(glm::mat4(1.0f), -file.bones[i].position));
    for (PmxFile::Material& material : file.materials)
        mesh.parts.push_back({int(mesh.parts.size()), std::move(material.indices)});
    addMorphs(file, boneOf, builder, mesh);
    builder.addMesh(std::move(mesh));

    Model model = std::move(builder).finish(materials, glm::mat4(1.0f));
    settleAlpha(model, loading);
    return model;
}

} // namespace toon
