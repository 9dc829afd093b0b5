#include "core/base/json.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace toon {
namespace {

bool holdsOnlyScalars(const Json& json) {
    return std::ranges::all_of(json, [](const Json& element) { return element.is_primitive(); });
}

bool fitsOneLine(const Json& json) {
    constexpr size_t longest = 90;
    const auto isFlat = [](const Json& each) { return !each.is_object() && holdsOnlyScalars(each); };
    return std::ranges::all_of(json, isFlat) && json.dump().size() <= longest;
}

void format(const Json& json, int depth, bool mayInline, std::string& text) {
    if (json.is_primitive() || json.empty()) {
        text += json.dump();
        return;
    }
    const bool oneLine = mayInline && fitsOneLine(json);
    const auto breakLine = [&](int indent) { text += '\n' + std::string(2 * size_t(indent), ' '); };
    const char* padding = json.is_object() ? " " : "";
    text += json.is_object() ? '{' : '[';
    for (auto element = json.begin(); element != json.end(); ++element) {
        const bool isFirst = element == json.begin();
        text += isFirst ? "" : ",";
        if (oneLine)
            text += isFirst ? padding : " ";
        else
            breakLine(depth + 1);
        if (json.is_object())
            text += Json(element.key()).dump() + ": ";
        // The file's own sections always open up, so that adding a parameter adds a line.
        format(*element, depth + 1, depth > 0 || element->is_array(), text);
    }
    if (oneLine)
        text += padding;
    else
        breakLine(depth);
    text += json.is_object() ? '}' : ']';
}

} // namespace

Json toJson(float number) {
    if (number == std::trunc(number) && std::abs(number) < 1e9f)
        return int(number);
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return QByteArray(digits.data(), end - digits.data()).toDouble();
}

Json toJson(const Color& color) {
    const QString hex = color.hex();
    return Color::fromHex(hex) == color ? Json(hex) : toJson(color.srgb);
}

QByteArray formatJson(const Json& json) {
    std::string text;
    format(json, 0, false, text);
    return QByteArray::fromStdString(text + '\n');
}

void appendMembers(Json& object, const QString& membersText) {
    if (!membersText.isEmpty())
        object.update(Json::parse(membersText.toStdString()));
}

} // namespace toon
