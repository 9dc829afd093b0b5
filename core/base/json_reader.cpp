#include "core/base/json_reader.h"

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/base/json_parser.h"
#include "core/base/paths.h"

#include <limits>

namespace toon {

JsonReader JsonReader::parse(const QString& text, const QString& file, int firstLine) {
    return {std::make_shared<const Json>(parseJson(text.toStdString(), file, firstLine)), file};
}

JsonReader::JsonReader(std::shared_ptr<const Json> root, QString file)
    : m_root(std::move(root)), m_value(m_root.get()), m_file(std::move(file)) {}

bool JsonReader::isNull() const {
    return m_value->is_null();
}

bool JsonReader::isBool() const {
    return m_value->is_boolean();
}

bool JsonReader::isNumber() const {
    return m_value->is_number();
}

bool JsonReader::isText() const {
    return m_value->is_string();
}

bool JsonReader::isArray() const {
    return m_value->is_array();
}

bool JsonReader::isObject() const {
    return m_value->is_object();
}

JsonReader JsonReader::operator[](const char* key) const {
    if (auto member = find(key))
        return std::move(*member);
    fail(inQuotes(key) + " is missing");
}

std::optional<JsonReader> JsonReader::find(const char* key) const {
    expect(isObject(), "an object");
    const auto member = m_value->find(key);
    if (member == m_value->end())
        return std::nullopt;
    return child(*member, key);
}

std::optional<JsonReader> JsonReader::find(std::initializer_list<const char*> keys) const {
    std::optional<JsonReader> found = *this;
    for (const char* key : keys)
        found = found ? found->find(key) : std::nullopt;
    return found;
}

JsonReader JsonReader::at(int index) const {
    expect(isArray(), "an array");
    if (index < 0 || size_t(index) >= m_value->size())
        fail(QString("has no item %1").arg(index));
    return child((*m_value)[size_t(index)], '[' + QString::number(index) + ']');
}

std::vector<JsonReader> JsonReader::items() const {
    expect(isArray(), "an array");
    std::vector<JsonReader> items;
    items.reserve(m_value->size());
    for (size_t i = 0; i < m_value->size(); ++i)
        items.push_back(at(int(i)));
    return items;
}

std::vector<JsonReader> JsonReader::items(const char* key) const {
    const auto member = find(key);
    return member ? member->items() : std::vector<JsonReader>();
}

std::vector<std::pair<QString, JsonReader>> JsonReader::members() const {
    expect(isObject(), "an object");
    std::vector<std::pair<QString, JsonReader>> members;
    for (const auto& member : m_value->items()) {
        const QString key = QString::fromStdString(member.key());
        members.emplace_back(key, child(member.value(), key));
    }
    return members;
}

template <>
bool JsonReader::as<bool>() const {
    expect(isBool(), "true or false");
    return m_value->get<bool>();
}

template <>
int JsonReader::as<int>() const {
    const double number = isNumber() ? m_value->get<double>() : 0.5;
    expect(number == std::trunc(number) && std::abs(number) <= std::numeric_limits<int>::max(), "a whole number");
    return int(number);
}

template <>
float JsonReader::as<float>() const {
    expect(isNumber() && std::isfinite(m_value->get<float>()), "a number");
    return m_value->get<float>();
}

template <typename Vector>
Vector JsonReader::vector() const {
    static const QString expected = QString("%1 numbers").arg(Vector::length());
    expect(isArray() && m_value->size() == size_t(Vector::length()), expected);
    Vector vector;
    for (int i = 0; i < Vector::length(); ++i)
        vector[i] = at(i).as<float>();
    return vector;
}

template <>
glm::vec2 JsonReader::as<glm::vec2>() const {
    return vector<glm::vec2>();
}

template <>
glm::vec3 JsonReader::as<glm::vec3>() const {
    return vector<glm::vec3>();
}

template <>
glm::vec4 JsonReader::as<glm::vec4>() const {
    return vector<glm::vec4>();
}

template <>
QString JsonReader::as<QString>() const {
    expect(isText(), "text");
    return QString::fromStdString(m_value->get_ref<const std::string&>());
}

template <>
Color JsonReader::as<Color>() const {
    if (isArray())
        return {as<glm::vec3>()};
    const std::optional<Color> color = isText() ? Color::fromHex(as<QString>().trimmed()) : std::nullopt;
    expect(color.has_value(), "a colour such as \"#e08040\"");
    return *color;
}

float JsonReader::numberWithin(const char* key, float minimum, float maximum, float fallback) const {
    const auto member = find(key);
    if (!member)
        return fallback;
    const auto number = member->as<float>();
    member->expect(number >= minimum && number <= maximum, QString("a number from %1 to %2").arg(minimum).arg(maximum));
    return number;
}

QString JsonReader::reference() const {
    return resolveReference(as<QString>(), folderOf(m_file));
}

void JsonReader::allowOnly(const QStringList& keys) const {
    for (const auto& [key, value] : members())
        if (!keys.contains(key))
            fail("unknown member " + inQuotes(key) + "; expected one of " + keys.join(", "));
}

QString JsonReader::membersOtherThan(const QStringList& keys) const {
    expect(isObject(), "an object");
    Json::object_t others;
    for (const auto& member : m_value->get_ref<const Json::object_t&>())
        if (!keys.contains(QString::fromStdString(member.first)))
            others.push_back(member);
    return others.empty() ? QString() : QString::fromStdString(Json(std::move(others)).dump());
}

QString JsonReader::text() const {
    return QString::fromStdString(m_value->dump());
}

void JsonReader::fail(const QString& cause) const {
    throw InputError(m_file, m_place.isEmpty() ? cause : m_place + ": " + cause);
}

JsonReader JsonReader::child(const Json& value, const QString& step) const {
    JsonReader reader = *this;
    reader.m_value = &value;
    reader.m_place += m_place.isEmpty() || step.startsWith('[') ? step : '.' + step;
    return reader;
}

void JsonReader::expect(bool condition, const QString& expected) const {
    if (!condition)
        fail("expected " + expected + ", found " + text().left(60));
}

int JsonReader::indexIn(const QStringList& names) const {
    const int index = isText() ? int(names.indexOf(as<QString>())) : -1;
    expect(index >= 0, "one of " + names.join(", "));
    return index;
}

} // namespace toon
