#include "core/export/gltf/tracing/builtin_functions.h"

#include "core/base/lookup.h"
#include "core/export/gltf/tracing/code_reader.h"

#include <map>
#include <numbers>

namespace toon {
namespace {

using In = const Formula&;
using std::numbers::pi_v;

Formula floorOf(In a) {
    return calculate(Operation::Floor, a);
}

Formula truncated(In a) {
    return select(isLess(a, 0.0f), 0.0f - floorOf(0.0f - a), floorOf(a));
}

Formula areEqual(In a, In b) {
    const Formula each = calculate(Operation::Equal, a, b);
    return isLess(float(each.width) - 0.5f, dot(each, 1.0f));
}

Formula smoothStep(In from, In to, In x) {
    const Formula along = saturate((x - from) / (to - from));
    return along * along * (3.0f - 2.0f * along);
}

Formula refracted(In incident, In normal, In ratio) {
    const Formula cosine = dot(normal, incident);
    const Formula square = 1.0f - ratio * ratio * (1.0f - cosine * cosine);
    return select(isLess(square, 0.0f), 0.0f, ratio * incident - (ratio * cosine + sqrt(square)) * normal);
}

const std::map<std::string_view, Formula (*)(In)> unary{
    {"abs", [](In a) { return max(a, 0.0f - a); }},
    {"acos", [](In a) { return calculate(Operation::Angle, sqrt(1.0f - a * a), a); }},
    {"asin", [](In a) { return calculate(Operation::Angle, a, sqrt(1.0f - a * a)); }},
    {"atan", [](In a) { return calculate(Operation::Angle, a, 1.0f); }},
    {"bool", [](In a) { return 1.0f - calculate(Operation::Equal, a[0], 0.0f); }},
    {"ceil", [](In a) { return 0.0f - floorOf(0.0f - a); }},
    {"cos", [](In a) { return calculate(Operation::Cosine, a); }},
    {"degrees", [](In a) { return a * (180.0f / pi_v<float>); }},
    {"exp", [](In a) { return calculate(Operation::Power, std::numbers::e_v<float>, a); }},
    {"exp2", [](In a) { return calculate(Operation::Power, 2.0f, a); }},
    {"float", [](In a) { return a[0]; }},
    {"floor", floorOf},
    {"fract", [](In a) { return a - floorOf(a); }},
    {"int", [](In a) { return truncated(a[0]); }},
    {"inversesqrt", [](In a) { return 1.0f / sqrt(a); }},
    {"length", length},
    {"log", [](In a) { return calculate(Operation::Logarithm, a); }},
    {"log2", [](In a) { return calculate(Operation::Logarithm, a) / std::numbers::ln2_v<float>; }},
    {"normalize", normalize},
    {"radians", [](In a) { return a * (pi_v<float> / 180.0f); }},
    {"round", [](In a) { return floorOf(a + 0.5f); }},
    {"saturate", saturate},
    {"sign", [](In a) { return isLess(0.0f, a) - isLess(a, 0.0f); }},
    {"sin", [](In a) { return calculate(Operation::Sine, a); }},
    {"splat2", [](In a) { return a.resized(2); }},
    {"splat3", [](In a) { return a.resized(3); }},
    {"splat4", [](In a) { return a.resized(4); }},
    {"sqrt", sqrt},
    {"tan", [](In a) { return calculate(Operation::Sine, a) / calculate(Operation::Cosine, a); }},
    {"trunc", truncated},
};

const std::map<std::string_view, Formula (*)(In, In)> binary{
    {"atan2", [](In y, In x) { return calculate(Operation::Angle, y, x); }},
    {"cross", cross},
    {"distance", [](In a, In b) { return length(a - b); }},
    {"dot", dot},
    {"max", max},
    {"min", min},
    {"mod", [](In a, In b) { return a - b * floorOf(a / b); }},
    {"pow", [](In a, In b) { return calculate(Operation::Power, a, b); }},
    {"reflect", [](In incident, In normal) { return incident - 2.0f * dot(normal, incident) * normal; }},
    {"step", [](In edge, In x) { return 1.0f - isLess(x, edge); }},
};

const std::map<std::string_view, Formula (*)(In, In, In)> ternary{
    {"clamp", [](In a, In least, In most) { return min(max(a, least), most); }},
    {"mix", mix},
    {"refract", refracted},
    {"smoothstep", smoothStep},
};

} // namespace

std::optional<Formula> callBuiltin(std::string_view name, std::span<const Formula> arguments) {
    if (!arguments.empty() && (name == "vec2" || name == "vec3" || name == "vec4")) {
        Formula whole = arguments.front();
        for (const Formula& more : arguments.subspan(1))
            whole = whole.joined(more);
        return whole.resized(name.back() - '0');
    }
    if (const auto* function = arguments.size() == 1 ? findIn(unary, name) : nullptr)
        return (*function)(arguments[0]);
    if (const auto* function = arguments.size() == 2 ? findIn(binary, name) : nullptr)
        return (*function)(arguments[0], arguments[1]);
    if (const auto* function = arguments.size() == 3 ? findIn(ternary, name) : nullptr)
        return (*function)(arguments[0], arguments[1], arguments[2]);
    return std::nullopt;
}

int rankOf(Word sign) {
    return isAmong(sign, {"*", "/", "%"})          ? 6
           : isAmong(sign, {"+", "-"})             ? 5
           : isAmong(sign, {"<", ">", "<=", ">="}) ? 4
           : isAmong(sign, {"==", "!="})           ? 3
           : sign == "&&"                          ? 2
                                                   : int(sign == "||");
}

Typed combined(Word sign, const Typed& left, const Typed& right) {
    const Formula &a = left.value, &b = right.value;
    const bool isInt = left.isInt && right.isInt;
    switch (sign.front()) {
    case '+':
        return {a + b, isInt};
    case '-':
        return {a - b, isInt};
    case '*':
    case '&':
        return {a * b, isInt};
    case '/':
        return {isInt ? truncated(a / b) : a / b, isInt};
    case '%':
        return {a - b * truncated(a / b), isInt};
    case '|':
        return {saturate(a + b)};
    case '<':
        return {sign == "<" ? isLess(a, b) : 1.0f - isLess(b, a)};
    case '>':
        return {sign == ">" ? isLess(b, a) : 1.0f - isLess(a, b)};
    default:
        return {sign == "==" ? areEqual(a, b) : 1.0f - areEqual(a, b)};
    }
}

} // namespace toon
