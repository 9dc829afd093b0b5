#pragma once

#include "core/bake/setup/slot_paint.h"

namespace toon {

/// The solid surfaces of some slots, seen from straight ahead of the head as a projected face map sees them.
struct Portrait {
    struct Pixel {
        int slot = -1;
        glm::vec3 place{0.0f}; ///< In head space.
        glm::vec3 color{0.0f};
    };

    Portrait(const Model& model, const std::vector<SlotPaint>& paints, const std::set<int>& slots,
             const HeadFrame& head, int side = 160);

    const Pixel& at(int x, int y) const { return pixels[size_t(y) * side + x]; }

    int side;
    std::vector<Pixel> pixels;
};

std::set<int> allSlots(const Model& model);

} // namespace toon
