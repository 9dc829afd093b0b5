#pragma once

#include <glm/vec3.hpp>

namespace toon {

/// Whether an sRGB colour is one that people's skin is painted in.
bool isSkinColor(glm::vec3 color);
/// Whether `color` is the skin of a character whose face is `tone`, be it blushing or in painted shade.
bool matchesTone(glm::vec3 color, glm::vec3 tone);

} // namespace toon
