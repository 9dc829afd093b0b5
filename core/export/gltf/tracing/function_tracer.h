#pragma once

#include "core/export/gltf/tracing/code_reader.h"
#include "core/export/gltf/tracing/formula.h"

#include <functional>
#include <span>
#include <string>

namespace toon {

/// Runs a program's functions on formulas in place of numbers. Calls are opened up, loops unrolled, and both sides of
/// a branch are taken, with the condition choosing between what they assign.
class FunctionTracer {
public:
    /// Gives the value of a function that is neither built in nor the program's; nothing for an unknown one.
    using Outside = std::function<std::optional<Formula>(std::string_view name, std::span<const Formula> arguments)>;

    explicit FunctionTracer(const std::vector<Function>& functions);

    /// Throws InputError on code that it cannot follow, such as bitwise arithmetic or an endless loop.
    Formula call(int function, std::vector<Formula> arguments, const Outside& outside) const;

private:
    class Call;

    std::vector<TokenizedCode> m_code;
    std::map<std::string, int, std::less<>> m_byName;
};

} // namespace toon
