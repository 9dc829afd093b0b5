#pragma once

#include "core/assets/head_frame.h"
#include "core/assets/image_cache.h"
#include "core/bake/setup/roles.h"
#include "core/material/resolved_material.h"

namespace toon {

struct Model;

/// What setting up starts from. It shares only what never changes, so another thread can work on it.
struct Character {
    std::shared_ptr<const Model> model;
    std::vector<std::shared_ptr<const ResolvedMaterial>> materials; ///< By slot.
    std::map<int, Role> roles;                                      ///< Those that the artist has settled.
    std::optional<HeadFrame> head;                                  ///< Likewise.
    ImageCache images;
};

} // namespace toon
