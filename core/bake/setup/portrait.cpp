#include "core/bake/setup/portrait.h"

#include "core/bake/face_shape.h"

namespace toon {

Portrait::Portrait(const Model& model, const std::vector<SlotPaint>& paints, const std::set<int>& slots,
                   const HeadFrame& head, int side)
    : side(side) {
    const auto isSeen = [&](int slot, const SurfacePoint& point) {
        const bool facesAhead = glm::dot(areaNormal(model, point.firstIndex), head.forward) > 0.0f;
        return (facesAhead || paints[slot].isTwoSided()) && paints[slot].at(point).a > 0.9f;
    };
    for (const SurfacePoint& point :
         projectedTexels(model, slots, {side, side}, projectedFacePlacing(head), isSeen).points) {
        Pixel& pixel = pixels.emplace_back();
        if (!point)
            continue;
        const int slot =
            std::prev(std::ranges::upper_bound(model.parts, point.firstIndex, {}, &MeshPart::firstIndex))->slot;
        pixel = {slot, inHeadSpace(head, point.read(model, &Vertex::position)), paints[slot].at(point)};
    }
}

std::set<int> allSlots(const Model& model) {
    std::set<int> slots;
    for (const MeshPart& part : model.parts)
        slots.insert(part.slot);
    return slots;
}

} // namespace toon
