#pragma once

#include "core/material/ramps/ramp.h"
#include "core/material/texture_ref.h"

#include <QStringList>
#include <glm/vec2.hpp>

#include <variant>

namespace toon {

/// Number is a float or a vector: it takes the width of the node's widest Number input.
enum class ValueType { Float, Vec2, Vec3, Vec4, Color, Number, Bool, Choice, Texture, Ramp };

inline const QStringList valueTypeNames{"float",  "vec2", "vec3",   "vec4",    "color",
                                        "number", "bool", "choice", "texture", "ramp"};

/// The material's own ramp or, when `path` is set, a shared .toonramp, whose contents resolving fills in.
struct RampValue {
    Ramp ramp;
    QString path;

    /// A shared ramp that only the document holds so far. Its path is a bare file name until it is saved.
    bool isUnsaved() const { return !path.isEmpty() && !path.contains('/'); }

    bool operator==(const RampValue&) const = default;
};

/// JSON that is no value we know. It is reported where it is used, and written back as it came.
struct UnreadValue {
    QString json;
    QString cause;

    bool operator==(const UnreadValue& other) const { return json == other.json; }
};

/// QString is one of a choice's options.
using Value =
    std::variant<float, glm::vec2, glm::vec3, glm::vec4, Color, bool, QString, TextureRef, RampValue, UnreadValue>;

/// Only numeric types travel along links; the others shape the shader.
bool isNumeric(ValueType type);
/// Components of a numeric type; 0 for Number and the others.
int widthOf(ValueType type);
int widthOf(const Value& value);
/// A link spreads a float over a vector and drops extra components, but never invents any.
bool canConvert(int fromWidth, int toWidth);

/// `value` as a value of `type`, where it can be read as one.
std::optional<Value> coerce(const Value& value, ValueType type);
/// A numeric value as shaders see it: colours linear, floats spread.
glm::vec4 shaderValue(const Value& value);

} // namespace toon
