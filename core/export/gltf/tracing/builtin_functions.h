#pragma once

#include "core/export/gltf/tracing/formula.h"

#include <span>
#include <string_view>

namespace toon {

/// A function or constructor of the portable subset; nothing if it has none that takes these arguments. Derivatives
/// are not among them, since a formula is for a point.
std::optional<Formula> callBuiltin(std::string_view name, std::span<const Formula> arguments);

/// Ints are held as floats, and differ only in how they divide.
struct Typed {
    Formula value;
    bool isInt = false;
};

/// Higher binds tighter; 0 for what is no binary operator.
int rankOf(std::string_view sign);
/// What a binary operator gives. `sign` may also be one that assigns or counts, such as "+=" or "++".
Typed combined(std::string_view sign, const Typed& left, const Typed& right);

} // namespace toon
