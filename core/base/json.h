#pragma once

#include "core/base/color.h"
#include "core/base/json_fwd.h"

#include <QString>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(toon::Json& json, const QString& text) { json = text.toStdString(); }
};

namespace toon {

/// The shortest decimal that reads back as the same float: 0.1, not 0.10000000149011612.
Json toJson(float number);
/// "#rrggbb" where that is exact, else three sRGB numbers.
Json toJson(const Color& color);

template <glm::length_t Width>
Json toJson(const glm::vec<Width, float>& vector) {
    Json array = Json::array();
    for (glm::length_t i = 0; i < Width; ++i)
        array.push_back(toJson(vector[i]));
    return array;
}

/// Indented UTF-8. A short, flat array or object stays on one line, so that a vector or a ramp stop diffs as a line.
QByteArray formatJson(const Json& json);

/// Puts back the members that JsonReader::membersOtherThan() set aside.
void appendMembers(Json& object, const QString& membersText);

} // namespace toon
