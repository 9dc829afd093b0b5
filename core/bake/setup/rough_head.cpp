#include "core/bake/setup/rough_head.h"

#include "core/bake/setup/portrait.h"
#include "core/bake/setup/skin_tones.h"

namespace toon {
namespace {

struct SkinPatch {
    Bounds bounds;
    float lightness = 0.0f; ///< The mean.
    int pixels = 0;
};

/// The joined pixels of one slot and nearly one colour around `start`. Marks them as taken.
SkinPatch patchAt(const Portrait& view, glm::ivec2 start, std::vector<bool>& isTaken) {
    const Portrait::Pixel& first = view.at(start.x, start.y);
    SkinPatch patch;
    for (std::vector<glm::ivec2> open{start}; !open.empty();) {
        const glm::ivec2 at = open.back();
        open.pop_back();
        if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= view.side || isTaken[at.y * view.side + at.x])
            continue;
        const Portrait::Pixel& pixel = view.at(at.x, at.y);
        if (pixel.slot != first.slot || !matchesTone(pixel.color, first.color))
            continue;
        isTaken[at.y * view.side + at.x] = true;
        patch.bounds.include(pixel.place);
        patch.lightness += (pixel.color.g - patch.lightness) / float(++patch.pixels);
        open.insert(open.end(), {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}});
    }
    return patch;
}

/// The bone that most moves what is within the head.
QString boneWithin(const Model& model, const HeadFrame& head) {
    const Rig& rig = *model.rig;
    std::map<int, int> votes;
    for (size_t i = 0; i < rig.influences.size(); ++i)
        if (glm::distance(model.vertices[i].position, head.center) < head.radius)
            ++votes[rig.joints[rig.influences[i].joints[0]].bone];
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return most == votes.end() ? QString() : rig.bones[most->first].name;
}

std::optional<HeadFrame> headAroundSkin(const Model& model, const std::vector<SlotPaint>& paints) {
    constexpr int side = 256;
    const HeadFrame whole{.center = model.bounds.center(),
                          .radius = std::max((model.bounds.max.y - model.bounds.min.y) / 3.0f, 1e-6f)};
    const Portrait view(model, paints, allSlots(model), whole, side);
    std::vector<bool> isTaken(view.pixels.size());
    std::optional<SkinPatch> face;
    for (int y = 0; y < side / 2; ++y) {
        for (int x = side / 3; x < 2 * side / 3; ++x) {
            if (view.at(x, y).slot < 0 || !isSkinColor(view.at(x, y).color))
                continue;
            const SkinPatch patch = patchAt(view, {x, y}, isTaken);
            // Brown hair passes for skin, but the face that it frames is lighter.
            const bool isFramed = face && patch.bounds.center().y > face->bounds.min.y &&
                                  patch.lightness > face->lightness && patch.bounds.min.x > face->bounds.min.x &&
                                  patch.bounds.max.x < face->bounds.max.x;
            if (patch.pixels > side * side / 500 && (!face || isFramed))
                face = patch;
        }
    }
    if (!face)
        return std::nullopt;
    const glm::vec3 size = face->bounds.max - face->bounds.min;
    const float radius = 0.65f * size.x;
    // Something of that colour all over, such as a wooden crate, is no face.
    if (radius > 0.75f || size.y < 0.4f * size.x)
        return std::nullopt;
    const glm::vec3 center(face->bounds.center().x, face->bounds.max.y - 0.3f * radius,
                           face->bounds.max.z - 0.8f * radius);
    HeadFrame head{.center = whole.center + center * whole.radius, .radius = radius * whole.radius};
    head.bone = boneWithin(model, head);
    return head;
}

} // namespace

std::optional<HeadFrame> roughHead(const Model& model, const std::vector<SlotPaint>& paints) {
    HeadFrame head = findHead(model);
    const int bone = model.rig->findBone(head.bone);
    if (bone < 0)
        return headAroundSkin(model, paints);
    // A parting or a side ponytail pulls the middle of the head aside, but not its bone.
    if (const float x = model.restPose()[bone][3].x; std::abs(x - head.center.x) < 0.5f * head.radius)
        head.center.x = x;
    return head;
}

} // namespace toon
