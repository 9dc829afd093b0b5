#include "core/bake/setup/survey.h"

#include "core/bake/face_shape.h"
#include "core/bake/setup/skin_tones.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"

#include <numbers>

namespace toon {
namespace {

enum class BoneGroup { Body, Head, Eye };

std::vector<BoneGroup> boneGroups(const Rig& rig, const QString& headBone) {
    std::vector<BoneGroup> groups;
    for (const Bone& bone : rig.bones) {
        const BoneGroup inherited = bone.parent < 0 ? BoneGroup::Body : groups[bone.parent];
        const bool isEye = inherited == BoneGroup::Head && bone.isInSkeleton && roleFromName(bone.name) == Role::Eye;
        groups.push_back(bone.name == headBone ? BoneGroup::Head : isEye ? BoneGroup::Eye : inherited);
    }
    return groups;
}

/// Spread evenly by area. Adds that area up on the way.
std::vector<SurfacePoint> samplesOf(const Model& model, int slot, float& area) {
    constexpr size_t count = 3000;
    std::vector<std::pair<float, uint32_t>> areaUpTo;
    for (const MeshPart& part : model.parts) {
        for (uint32_t first = part.firstIndex; part.slot == slot && first < part.firstIndex + part.indexCount;
             first += 3) {
            area += 0.5f * glm::length(areaNormal(model, first));
            areaUpTo.emplace_back(area, first);
        }
    }
    std::vector<SurfacePoint> samples;
    auto triangle = areaUpTo.begin();
    for (size_t i = 0; i < count && area > 0.0f; ++i) {
        while (triangle + 1 != areaUpTo.end() && triangle->first < area * (float(i) + 0.5f) / count)
            ++triangle;
        samples.push_back({triangle->second, spreadOverTriangle(i)});
    }
    return samples;
}

SlotSurvey surveySlot(const Model& model, int slot, const Survey& whole, const std::vector<BoneGroup>& groups) {
    SlotSurvey survey;
    const std::vector<SurfacePoint> samples = samplesOf(model, slot, survey.area);
    const Rig& rig = *model.rig;
    const bool hasHeadBone = !rig.influences.empty() && rig.findBone(whole.head.bone) >= 0;
    const float share = 1.0f / float(std::max<size_t>(samples.size(), 1));
    glm::vec4 paint(0.0f);
    for (const SurfacePoint& point : samples) {
        const glm::vec3 place = inHeadSpace(whole.head, point.read(model, &Vertex::position));
        const BoneGroup group = hasHeadBone
                                    ? groups[rig.joints[rig.influences[model.indices[point.firstIndex]].joints[0]].bone]
                                    : BoneGroup::Body;
        const bool isNear = glm::length(place) < 1.6f && place.y > -1.25f;
        survey.inHead.include(place);
        survey.onHead += share * float(group != BoneGroup::Body || isNear);
        survey.onCrown += share * float(isNear && place.y > 0.3f);
        survey.onEyeBones += share * float(group == BoneGroup::Eye);

        const glm::vec4 color = whole.paints[slot].at(point);
        paint += glm::vec4(glm::vec3(color), 1.0f) * color.a;
        survey.skin += color.a * float(whole.face && matchesTone(color, whole.face->tone));
        survey.solid += share * float(color.a > 0.94f);
        survey.sheer += share * float(color.a > 0.03f && color.a <= 0.94f);
    }
    if (paint.a > 0.0f) {
        survey.tone = paint / paint.a;
        survey.skin /= paint.a;
    }
    return survey;
}

/// A texture's name counts only where no other slot shares the image.
std::optional<Role> namedRole(const Character& character, const std::vector<SlotPaint>& paints, int slot) {
    if (character.roles.contains(slot))
        return character.roles.at(slot);
    if (const std::optional<Role> role = roleFromName(character.model->slots[slot].name))
        return role;
    const QString& path = paints[slot].texture().path;
    const auto users = std::ranges::count(paints, path, [](const SlotPaint& paint) { return paint.texture().path; });
    return users == 1 ? roleFromName(stemOf(path)) : std::nullopt;
}

class RoleFinder {
public:
    RoleFinder(const Survey& whole, int slot, const ResolvedMaterial& material)
        : m_whole(whole), m_slot(whole.slots[slot]), m_paint(whole.paints[slot]), m_material(material),
          m_isFace(whole.face && whole.face->slot == slot) {}

    Role find(std::optional<Role> named) const {
        if (m_isFace)
            return Role::Face;
        if (named && isBelievable(*named))
            return *named;
        // Without bones, long hair does not count as on the head.
        if (m_whole.face && (m_slot.onHead > 0.7f || (m_slot.onHead > 0.35f && m_slot.onCrown > 0.1f)))
            if (const std::optional<Role> role = partOfHead())
                return *role;
        if (m_slot.skin > 0.6f)
            return Role::Skin;
        if (m_material.parameter<float>("metallic") > 0.7f &&
            !m_material.parameter<TextureRef>("metalRoughnessMap").value_or(TextureRef()).isSet())
            return Role::Metal;
        const bool isWorn = named ? named == Role::Skin : !m_paint.isBlended();
        return m_whole.face && isWorn ? Role::Cloth : Role::Other;
    }

private:
    /// A robot's face on a backpack is no face, nor is a sleeve that is called "arm" skin.
    bool isBelievable(Role named) const {
        switch (named) {
        case Role::Face:
        case Role::Eye:
        case Role::Brow:
            return m_whole.face && m_slot.onHead > 0.5f;
        case Role::Skin:
            return m_whole.face && (m_slot.skin > 0.3f || !m_paint.isKnown());
        default:
            return true;
        }
    }

    std::optional<Role> partOfHead() const {
        const float ofSkull =
            m_slot.area / (4.0f * std::numbers::pi_v<float> * m_whole.head.radius * m_whole.head.radius);
        const Bounds& box = m_slot.inHead;
        if (m_slot.onEyeBones > 0.4f)
            return Role::Eye;
        if (m_paint.isBlended() && m_slot.solid < 0.03f)
            return Role::Overlay;
        // Features lie within the face, and come in pairs or span its middle.
        const bool isFeature = ofSkull < 0.3f && box.max.y < 0.5f && box.min.y > -1.25f && box.max.x < 0.9f &&
                               std::abs(box.center().x) < 0.1f && box.center().z > 0.0f;
        if (isFeature && box.center().y < -0.65f)
            return Role::Face;
        if (isFeature)
            return box.min.y > -0.3f || linearToOklab(Color{m_slot.tone}.linear()).x < 0.4f ? Role::Brow : Role::Eye;
        if (m_slot.skin > 0.7f && box.min.y > -1.7f)
            return Role::Face;
        // A hat sits above the ears, and hair comes down past them.
        if (ofSkull > 0.15f && m_slot.onCrown > 0.04f && box.min.y < -0.15f)
            return Role::Hair;
        return std::nullopt;
    }

    const Survey& m_whole;
    const SlotSurvey& m_slot;
    const SlotPaint& m_paint;
    const ResolvedMaterial& m_material;
    bool m_isFace;
};

} // namespace

Survey surveyCharacter(const Character& character, Progress& progress) {
    const Model& model = *character.model;
    const int count = int(model.slots.size());
    Survey survey;
    ImageCache images = character.images;
    for (const auto& material : character.materials)
        survey.paints.emplace_back(model, *material, images);
    std::vector<std::optional<Role>> named;
    for (int slot = 0; slot < count; ++slot) {
        progress.report(0.4f * float(slot) / float(count));
        survey.paints[slot].image();
        named.push_back(namedRole(character, survey.paints, slot));
    }
    survey.face = findFace(character, survey.paints, named);
    survey.head = survey.face ? survey.face->head : character.head ? *character.head : findHead(model);
    const std::vector<BoneGroup> groups = boneGroups(*model.rig, survey.head.bone);
    survey.slots.resize(count);
    parallelFor(count, [&](int slot) {
        progress.report(0.5f + 0.2f * float(slot) / float(count));
        survey.slots[slot] = surveySlot(model, slot, survey, groups);
        survey.slots[slot].role = character.roles.contains(slot)
                                      ? character.roles.at(slot)
                                      : RoleFinder(survey, slot, *character.materials[slot]).find(named[slot]);
    });
    return survey;
}

} // namespace toon
