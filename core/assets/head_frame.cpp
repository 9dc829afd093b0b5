#include "core/assets/head_frame.h"

#include "core/base/names.h"

#include <QRegularExpression>

namespace toon {
namespace {

/// Parents come first, so this finds the head before its end marker and its ornaments.
int findHeadBone(const Rig& rig) {
    static const QRegularExpression head(R"(\bhead\d*\b|^(頭|头|頭部|头部)$)");
    static const QRegularExpression helper(R"(\b(ik|target|ctrl|control)\b)");
    for (size_t i = 0; i < rig.bones.size(); ++i) {
        const QString& name = rig.bones[i].name;
        const QString words = wordsOf(name).join(' ');
        if (rig.bones[i].isInSkeleton && (words.contains(head) || name.contains(head)) && !words.contains(helper))
            return int(i);
    }
    return -1;
}

/// Around the middle four fifths of the area on each axis, so that neither a hat's tip nor dense eyelashes count much.
void fitAround(const Model& model, const std::function<bool(uint32_t vertex)>& belongs, HeadFrame& head) {
    constexpr size_t mostSamples = 20000;
    constexpr float share = 0.1f;
    std::vector<glm::vec4> patches;
    float total = 0.0f;
    const size_t stride = 3 * (model.triangleCount() / mostSamples + 1);
    for (size_t i = 0; i < model.indices.size(); i += stride) {
        if (!belongs(model.indices[i]))
            continue;
        const auto corner = [&](size_t k) { return model.vertices[model.indices[i + k]].position; };
        const float area = glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
        total += patches.emplace_back((corner(0) + corner(1) + corner(2)) / 3.0f, area).w;
    }
    if (!(total > 0.0f))
        return;

    Bounds middle;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::sort(patches, {}, [axis](const glm::vec4& patch) { return patch[axis]; });
        float below = 0.0f;
        for (const glm::vec4& patch : patches) {
            if (below <= share * total)
                middle.min[axis] = patch[axis];
            if (below <= (1.0f - share) * total)
                middle.max[axis] = patch[axis];
            below += patch.w;
        }
    }
    // A sphere's area is spread evenly along each axis.
    const glm::vec3 size = (middle.max - middle.min) / (1.0f - 2.0f * share);
    head.center = middle.center();
    head.radius = std::max((size.x + size.y + size.z) / 6.0f, 1e-4f);
}

} // namespace

HeadFrame HeadFrame::transformed(const glm::mat4& matrix) const {
    const glm::mat3 turn(matrix);
    const glm::vec3 ahead = directionOf(turn * forward, forward);
    return {bone, matrix * glm::vec4(center, 1.0f), radius * glm::length(turn * up), ahead,
            directionOf(glm::cross(glm::cross(ahead, turn * up), ahead))};
}

HeadFrame findHead(const Model& model) {
    const Rig& rig = *model.rig;
    const glm::vec3 size = model.bounds.max - model.bounds.min;
    HeadFrame head{.center = model.bounds.center(), .radius = 0.5f * std::max({size.x, size.y, size.z, 1e-4f})};
    if (const int bone = findHeadBone(rig); bone >= 0 && !rig.influences.empty()) {
        head.bone = rig.bones[bone].name;
        head.center = model.restPose()[bone][3];
        head.radius *= 0.125f;
        fitAround(
            model, [&](uint32_t vertex) { return rig.joints[rig.influences[vertex].joints[0]].bone == bone; }, head);
    } else if (size.y > 2.5f * size.z && size.y > 0.9f * size.x && size.z > 0.05f * size.y) {
        const float chin = model.bounds.max.y - size.y / 6.5f;
        fitAround(
            model, [&](uint32_t vertex) { return model.vertices[vertex].position.y > chin; }, head);
    }
    return head;
}

HeadFrame posedHead(const HeadFrame& rest, const Model& model, const Posture* posture) {
    const int bone = posture ? model.rig->findBone(rest.bone) : -1;
    return rest.transformed(bone < 0 ? glm::mat4(1.0f) : posture->bones[bone] * glm::inverse(model.restPose()[bone]));
}

} // namespace toon
