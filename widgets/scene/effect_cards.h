#pragma once

#include "core/render/post_effects.h"
#include "widgets/controls/form.h"

namespace toon {

/// A card for each effect on the whole picture.
void addEffectCards(Form& form, QVBoxLayout& column, const Binding<PostEffects>& effects);

} // namespace toon
