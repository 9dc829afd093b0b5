#include "core/material/value.h"

#include "core/base/lookup.h"

namespace toon {
namespace {

template <typename T>
std::optional<Value> ifHolds(const Value& value) {
    return std::holds_alternative<T>(value) ? std::optional(value) : std::nullopt;
}

template <typename Vector>
std::optional<Value> asVector(const Value& value) {
    const auto* number = std::get_if<float>(&value);
    return number ? Value(Vector(*number)) : ifHolds<Vector>(value);
}

} // namespace

bool isNumeric(ValueType type) {
    return type <= ValueType::Number;
}

int widthOf(ValueType type) {
    return type == ValueType::Color ? 3 : type <= ValueType::Vec4 ? int(type) + 1 : 0;
}

int widthOf(const Value& value) {
    return std::visit(Overloaded{[](const float&) { return 1; }, [](const glm::vec2&) { return 2; },
                                 [](const glm::vec3&) { return 3; }, [](const glm::vec4&) { return 4; },
                                 [](const Color&) { return 3; }, [](const auto&) { return 0; }},
                      value);
}

bool canConvert(int fromWidth, int toWidth) {
    return fromWidth == 1 || fromWidth >= toWidth;
}

std::optional<Value> coerce(const Value& value, ValueType type) {
    switch (type) {
    case ValueType::Float:
        return ifHolds<float>(value);
    case ValueType::Vec2:
        return asVector<glm::vec2>(value);
    case ValueType::Vec3:
        return asVector<glm::vec3>(value);
    case ValueType::Vec4:
        return asVector<glm::vec4>(value);
    case ValueType::Color:
        if (const auto* channels = std::get_if<glm::vec3>(&value))
            return Color{*channels};
        return ifHolds<Color>(value);
    case ValueType::Number:
        return widthOf(value) > 0 ? std::optional(value) : std::nullopt;
    case ValueType::Bool:
        return ifHolds<bool>(value);
    case ValueType::Choice:
        return ifHolds<QString>(value);
    case ValueType::Texture:
        return ifHolds<TextureRef>(value);
    case ValueType::Ramp:
        return ifHolds<RampValue>(value);
    }
    return std::nullopt;
}

glm::vec4 shaderValue(const Value& value) {
    return std::visit(Overloaded{[](const float& number) { return glm::vec4(number); },
                                 [](const glm::vec2& vector) { return glm::vec4(vector, 0.0f, 0.0f); },
                                 [](const glm::vec3& vector) { return glm::vec4(vector, 0.0f); },
                                 [](const glm::vec4& vector) { return vector; },
                                 [](const Color& color) { return glm::vec4(color.linear(), 1.0f); },
                                 [](const auto&) { return glm::vec4(0.0f); }},
                      value);
}

} // namespace toon
