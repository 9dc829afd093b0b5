#include "core/document/edits/model_edits.h"

#include "core/assets/texture_finder.h"
#include "core/base/lookup.h"
#include "core/base/names.h"
#include "core/base/paths.h"

#include <QFileInfo>

namespace toon::edits {
namespace {

/// For each slot of `after`, the slot of `before` that it stands for, or -1.
std::vector<int> matchSlots(const Model& before, const Model& after) {
    std::vector<int> matches(after.slots.size(), -1);
    std::vector<bool> isTaken(before.slots.size());
    const auto pair = [&](const std::function<bool(size_t old, size_t now)>& belongTogether) {
        for (size_t now = 0; now < matches.size(); ++now) {
            for (size_t old = 0; old < isTaken.size() && matches[now] < 0; ++old) {
                if (!isTaken[old] && belongTogether(old, now)) {
                    matches[now] = int(old);
                    isTaken[old] = true;
                }
            }
        }
    };
    pair([&](size_t old, size_t now) { return before.slots[old].name == after.slots[now].name; });
    pair([&](size_t old, size_t now) {
        return withoutCopyNumber(before.slots[old].name) == withoutCopyNumber(after.slots[now].name);
    });
    if (matches.size() == isTaken.size() && std::ranges::count(matches, -1) == 1)
        pair([](size_t old, size_t now) { return old == now; });
    return matches;
}

void replaceLookModel(Contents& contents, const std::shared_ptr<const Model>& model, EditState& state) {
    const std::shared_ptr<const Model> before = std::exchange(state.model, model);
    const std::vector<MaterialId> oldIds = state.slots;
    const std::vector<int> matches = matchSlots(*before, *model);
    const auto isTheFilesOwn = [&](int old) {
        return contents.materialFiles.at(oldIds[old]).path.isEmpty() &&
               *state.materials.at(oldIds[old]) == before->slots[old].described;
    };
    for (int old = 0; old < int(oldIds.size()); ++old)
        if (std::ranges::count(matches, old) == 0 && !isTheFilesOwn(old))
            state.shelved[before->slots[old].name] = oldIds[old];

    std::vector<MaterialId> ids;
    for (size_t now = 0; now < matches.size(); ++now) {
        const MaterialSlot& slot = model->slots[now];
        const int old = matches[now];
        const SlotAssignment* awaited = assignmentFor(slot, *model, contents.absentSlots);
        const auto shelved = std::ranges::find_if(
            state.shelved, [&](const auto& entry) { return standsFor(entry.first, slot, *model); });
        if (shelved != state.shelved.end() && (old < 0 || shelved->first == slot.name))
            ids.push_back(state.shelved.extract(shelved).mapped());
        else if (old >= 0 && (!isTheFilesOwn(old) || before->slots[old].described == slot.described))
            ids.push_back(oldIds[old]);
        else if (awaited)
            ids.push_back(contents.addMaterialFrom(awaited->material, slot.name, state));
        else
            ids.push_back(contents.addMaterial(slot.name, slot.described, state));
    }
    state.slots = std::move(ids);
}

} // namespace

void setPose(Document& document, const Pose& pose, const QString& text, Gesture gesture) {
    document.edit(
        text, [&](EditState& state) { state.pose = pose; }, gesture);
}

void turnBone(Document& document, const QString& bone, glm::vec3 degrees, Gesture gesture) {
    Pose pose = document.state().pose;
    pose.turns[bone] = degrees;
    if (degrees == glm::vec3(0.0f))
        pose.turns.erase(bone);
    setPose(document, pose, Document::tr("Turn %1").arg(bone), gesture);
}

void setPhysics(Document& document, const Physics& physics, const QString& text, Gesture gesture) {
    document.edit(
        text, [&](EditState& state) { state.physics = physics; }, gesture);
}

void setPlacement(Document& document, const Placement& placement, Gesture gesture) {
    const auto place = [&](EditState& state) {
        if (state.head && placement != state.model->placement)
            state.head = state.head->transformed(placement.matrix() * glm::inverse(state.model->placement.matrix()));
        state.model = placed(state.model, placement);
    };
    document.edit(Document::tr("Change Axes or Scale"), place, gesture);
}

void setHead(Document& document, const std::optional<HeadFrame>& head, const QString& text, Gesture gesture) {
    document.edit(
        text, [&](EditState& state) { state.head = head; }, gesture);
}

void attachHead(Document& document, HeadFrame head, const QString& bone) {
    constexpr float radiiToNeck = 2.0f;
    const Model& model = document.model();
    head.bone = bone;
    if (const int index = model.rig->findBone(bone); index >= 0) {
        const glm::mat4 boneToWorld = model.restPose()[index];
        if (glm::distance(glm::vec3(boneToWorld[3]), head.center) > radiiToNeck * head.radius) {
            const Joint* joint = findBy(model.rig->joints, &Joint::bone, index);
            const bool movesMesh = joint && !joint->bounds.isEmpty();
            head.center = boneToWorld * glm::vec4(movesMesh ? joint->bounds.center() : glm::vec3(0.0f), 1.0f);
        }
    }
    setHead(document, head, Document::tr("Change Head Bone"));
}

void setPreviewModel(Document& document, const std::shared_ptr<const Model>& model) {
    document.edit(Document::tr("Change Preview Mesh"), [&](EditState& state) {
        state.model = model;
        state.slots.assign(model->slots.size(), document.currentMaterial());
    });
}

void replaceModel(Document& document, const std::shared_ptr<const Model>& model) {
    const std::shared_ptr<const Model> inPlace = placed(model, document.model().placement);
    if (!document.isLook())
        return setPreviewModel(document, inPlace);
    document.edit(Document::tr("Reload %1").arg(fileNameOf(model->source)),
                  [&](EditState& state) { replaceLookModel(document.contentsForOpening(), inPlace, state); });
}

std::set<QString> missingTextures(const Document& document) {
    std::set<QString> paths;
    for (const MaterialId id : document.contents().usedMaterials())
        if (const Material* material = document.material(id))
            for (const TextureRef& texture : material->textures())
                if (!texture.embedded && !paths.contains(texture.path) && !QFileInfo::exists(texture.path))
                    paths.insert(texture.path);
    return paths;
}

void relinkTexture(Document& document, const QString& missing, const QString& found) {
    std::map<QString, QString> moves{{missing, found}};
    TextureFinder finder(found);
    for (const QString& other : missingTextures(document))
        if (const TextureRef nearby = finder.find(other); !nearby.mayBeMissing)
            moves.emplace(other, nearby.path);

    document.edit(Document::tr("Relink %1").arg(fileNameOf(missing)), [&](EditState& state) {
        for (const MaterialId id : document.contents().usedMaterials()) {
            if (!document.material(id))
                continue;
            Material material = *document.material(id);
            material.forEachValue([&](Value& value) {
                auto* texture = std::get_if<TextureRef>(&value);
                if (const QString* path = texture ? findIn(moves, texture->path) : nullptr) {
                    texture->path = *path;
                    texture->mayBeMissing = false;
                }
            });
            if (material != *document.material(id))
                state.materials[id] = std::move(material);
        }
    });
}

} // namespace toon::edits
