#pragma once

#include "core/assets/geometry.h"
#include "core/render/lighting.h"
#include "widgets/controls/form.h"

namespace toon {

/// A card for the sun, one for each other light, and a button that adds a light near the `subject`.
void addLightCards(Form& form, QVBoxLayout& column, const Binding<Lighting>& lighting,
                   const std::function<Bounds()>& subject);
/// The ambient light and the background.
void addSurroundingsCard(Form& form, QVBoxLayout& column, const Binding<Lighting>& lighting);

} // namespace toon
