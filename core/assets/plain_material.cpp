#include "core/assets/plain_material.h"

#include "core/base/lookup.h"

#include <glm/glm.hpp>

namespace toon {

void deriveShade(Parameters& parameters, bool isUnlit) {
    const Color shadeTint = Color::fromBytes(184, 176, 208);
    const auto* lit = std::get_if<Color>(findIn(parameters, "litColor"));
    const Color base = lit ? *lit : Color{glm::vec3(1.0f)};
    parameters["shadeColor"] =
        isUnlit ? base : *Color::fromHex(Color::fromLinear(base.linear() * shadeTint.linear()).hex());
    if (isUnlit)
        parameters["skyLight"] = false;
    if (const Value* map = findIn(parameters, "baseMap"))
        parameters["shadeMap"] = *map;
}

Color tidyColor(glm::vec3 linear) {
    const Color exact = Color::fromLinear(glm::max(linear, 0.0f));
    const Color rounded = *Color::fromHex(exact.hex());
    return glm::distance(exact.srgb, rounded.srgb) < 1e-5f ? rounded : exact;
}

} // namespace toon
