#include "core/assets/texture_alpha.h"

#include "core/base/lookup.h"

namespace toon {
namespace {

struct Coverage {
    int solid = 0;
    int partial = 0;
};

Coverage coverageOf(const Model& model, const MeshPart& part, const QImage& image, const UvTransform& transform) {
    constexpr size_t sampleCount = 8000;
    const std::span<const uint32_t> indices = model.indicesOf(part);
    const glm::mat3x2 toImage = transform.matrix();
    Coverage coverage;
    for (size_t i = 0; i < sampleCount; ++i) {
        const glm::vec2 within = spreadOverTriangle(i);
        const size_t first = i * (indices.size() / 3) / sampleCount * 3;
        const auto corner = [&](size_t index) { return model.vertices[indices[first + index]].uv; };
        const glm::vec2 uv = corner(0) * (1.0f - within.x - within.y) + corner(1) * within.x + corner(2) * within.y;
        const glm::vec2 place = glm::fract(toImage * glm::vec3(uv, 1.0f));
        if (!isFinite(place))
            continue;
        const int alpha = qAlpha(image.pixel(std::min(int(place.x * float(image.width())), image.width() - 1),
                                             std::min(int(place.y * float(image.height())), image.height() - 1)));
        coverage.solid += alpha >= 240;
        coverage.partial += alpha > 8 && alpha < 240;
    }
    return coverage;
}

const TextureRef* baseMapOf(const MaterialSlot& slot) {
    return std::get_if<TextureRef>(findIn(slot.described.parameters, "baseMap"));
}

} // namespace

void chooseAlphaModes(Model& model, const std::vector<int>& slots, Loading& loading) {
    std::map<int, LoadingImage> images;
    for (const int slot : slots)
        if (const TextureRef* texture = baseMapOf(model.slots[slot]); texture && texture->isSet())
            images[slot] = loading.image(*texture);
    loading.finishImages();

    for (const auto& [slot, image] : images) {
        const DecodedImage decoded = image->result();
        Parameters& parameters = model.slots[slot].described.parameters;
        if (decoded.problem || decoded.isOpaque || parameters.contains("opacity"))
            continue;
        Coverage total;
        for (const MeshPart& part : model.parts) {
            if (part.slot != slot)
                continue;
            const Coverage coverage = coverageOf(model, part, decoded.pixels, baseMapOf(model.slots[slot])->transform);
            total = {total.solid + coverage.solid, total.partial + coverage.partial};
        }
        const bool blends = 8 * total.partial > total.solid;
        parameters["alphaMode"] = QString(blends ? "blend" : "mask");
        if (blends && total.solid > total.partial)
            parameters["depthWrite"] = true;
    }
}

} // namespace toon
