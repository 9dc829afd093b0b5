#include "core/bake/setup/face_finder.h"

#include "core/bake/face_shape.h"
#include "core/bake/setup/portrait.h"
#include "core/bake/setup/rough_head.h"
#include "core/bake/setup/skin_tones.h"
#include "core/base/lookup.h"

namespace toon {
namespace {

constexpr float chinInRadii = 1.15f;

bool isOnCheeks(const Portrait::Pixel& pixel) {
    return pixel.slot >= 0 && std::abs(pixel.place.x) < 0.45f && pixel.place.y < -0.1f && pixel.place.y > -0.85f &&
           pixel.place.z > 0.0f;
}

float medianOf(std::vector<float> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// On top of a body, as the head of an animal on all fours is not.
bool isUpright(const Model& model, const HeadFrame& head) {
    const glm::vec3 size = model.bounds.max - model.bounds.min;
    return head.center.y > model.bounds.center().y - 0.25f * head.radius && size.y > 0.6f * size.z;
}

/// Where the cheeks are skin-coloured, the rest of them is eyes and mouth.
std::vector<Portrait::Pixel> cheeksOf(const Portrait& portrait, int slot) {
    std::vector<Portrait::Pixel> cheeks;
    std::ranges::copy_if(portrait.pixels, std::back_inserter(cheeks),
                         [&](const Portrait::Pixel& pixel) { return pixel.slot == slot && isOnCheeks(pixel); });
    const auto isNotSkin = [](const Portrait::Pixel& pixel) { return !isSkinColor(pixel.color); };
    if (4 * std::ranges::count_if(cheeks, isNotSkin) < 3 * std::ssize(cheeks))
        std::erase_if(cheeks, isNotSkin);
    return cheeks;
}

/// `portrait` is of the face's slot alone, and `start` lies on its cheeks.
HeadFrame fitToFace(HeadFrame head, const Portrait& portrait, glm::vec3 start, glm::vec3 tone) {
    // The chin is where the midline falls back to the neck. The mouth may be a hole above it.
    const glm::ivec2 from(projectedFaceUv(start) * float(portrait.side));
    float chin = start.y;
    for (int y = from.y; y < portrait.side; ++y) {
        const Portrait::Pixel& pixel = portrait.at(from.x, y);
        if (pixel.slot >= 0 && pixel.place.z > start.z - 0.32f && pixel.place.y > chin - 0.25f)
            chin = pixel.place.y;
    }
    Bounds face;
    for (const Portrait::Pixel& pixel : portrait.pixels)
        if (pixel.slot >= 0 && pixel.place.y > chin && pixel.place.y < start.y + 0.4f &&
            pixel.place.z > start.z - 0.65f && matchesTone(pixel.color, tone))
            face.include(pixel.place);
    if (face.isEmpty())
        return head;
    // The proportions of a drawn head.
    const float radius = std::clamp(0.68f * (face.max.x - face.min.x), 0.5f, 1.4f);
    const float offMidline = std::abs(face.center().x) < 0.1f ? 0.0f : face.center().x;
    const glm::vec3 center(offMidline, chin + chinInRadii * radius, start.z - 0.76f * radius);
    head.center += glm::mat3(-head.right(), head.up, head.forward) * center * head.radius;
    head.radius *= radius;
    // To numbers that read well in the look's file.
    const float perMetre = std::pow(10.0f, 2.0f - std::floor(std::log10(head.radius) + 0.5f));
    head.center = glm::round(head.center * perMetre) / perMetre + 0.0f;
    head.radius = std::round(head.radius * perMetre) / perMetre;
    return head;
}

} // namespace

std::optional<FoundFace> findFace(const Character& character, const std::vector<SlotPaint>& paints,
                                  const std::vector<std::optional<Role>>& roles) {
    const Model& model = *character.model;
    const std::optional<HeadFrame> located = character.head ? character.head : roughHead(model, paints);
    const HeadFrame head = located ? *located : findHead(model);
    const auto isNamedFace = [&](int slot) { return roles[slot] == Role::Face && !namesMouth(model.slots[slot].name); };
    std::set<int> settled;
    std::set<int> candidates;
    for (int slot = 0; slot < std::ssize(roles); ++slot) {
        const Role role = roles[slot].value_or(Role::Skin);
        if (character.roles.contains(slot) && role == Role::Face)
            settled.insert(slot);
        else if (!character.roles.contains(slot) && (role == Role::Face || role == Role::Skin || role == Role::Cloth))
            candidates.insert(slot);
    }
    if (settled.empty() && !isUpright(model, head))
        return std::nullopt;

    const Portrait portrait(model, paints, settled.empty() ? candidates : settled, head);
    std::vector<int> votes(roles.size(), 0);
    for (const Portrait::Pixel& pixel : portrait.pixels)
        if (isOnCheeks(pixel))
            votes[pixel.slot] += 1 + 4 * isSkinColor(pixel.color) + 2 * isNamedFace(pixel.slot);
    const int slot = int(std::ranges::max_element(votes) - votes.begin());
    const std::vector<Portrait::Pixel> cheeks = cheeksOf(portrait, slot);
    if (cheeks.size() < 100)
        return std::nullopt;
    const auto median = [&](glm::vec3 Portrait::Pixel::*member) {
        const auto along = [&](int axis) {
            return medianOf(
                membersOf<std::vector<float>>(cheeks, [&](const auto& pixel) { return (pixel.*member)[axis]; }));
        };
        return glm::vec3(along(0), along(1), along(2));
    };
    const glm::vec3 tone = median(&Portrait::Pixel::color);
    if (!located && !isNamedFace(slot))
        return std::nullopt;

    const glm::vec3 start = median(&Portrait::Pixel::place) * glm::vec3(0.0f, 1.0f, 1.0f);
    const HeadFrame fitted = fitToFace(head, Portrait(model, paints, {slot}, head), start, tone);
    const HeadFrame& used = character.head ? head : fitted;
    return FoundFace{slot, tone, used, -inHeadSpace(used, fitted.center - fitted.up * chinInRadii * fitted.radius).y};
}

} // namespace toon
