#pragma once

#include "core/assets/model.h"
#include "core/render/camera.h"

namespace toon {

/// A slot's own triangles, seen close up. On a ball, slots that share an atlas would look alike, and a face unlit.
struct SlotPortrait {
    std::shared_ptr<const Model> model; ///< Has that one slot.
    Camera camera; ///< For a square picture. Of parts that lie far apart, such as hands, it shows one.
};

SlotPortrait portraitOf(const Model& model, int slot);

} // namespace toon
