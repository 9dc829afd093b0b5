#include "core/base/json_reader.h"

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <limits>
#include <set>

namespace toon {
namespace {

/// A first pass that words syntax errors, and refuses what would be ambiguous or would exhaust the stack.
class SyntaxCheck : public nlohmann::json_sax<Json> {
public:
    SyntaxCheck(const std::string& text, const QString& file, int firstLine)
        : m_text(text), m_file(file), m_firstLine(firstLine) {}

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(size_t) override { return enter(); }
    bool start_array(size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!m_openKeys.back().insert(name).second)
            throw InputError(m_file, inQuotes(QString::fromStdString(name)) + " is given twice in one object");
        if (m_openKeys.back().size() > mostMembers)
            throw InputError(m_file, QString("an object has more than the limit of %1 members").arg(mostMembers));
        return true;
    }

    bool parse_error(size_t position, const std::string&, const Json::exception& error) override {
        const auto end = m_text.begin() + std::ptrdiff_t(std::min(position, m_text.size()));
        const int line = m_firstLine + int(std::count(m_text.begin(), end, '\n'));
        if (position > m_text.size())
            throw InputError(m_file, m_text.empty() ? "the file is empty" : "the JSON is cut off before its end", line);
        const QString detail = QString::fromUtf8(error.what()).section("] ", 1);
        throw InputError(m_file, "not valid JSON: " + detail.section(" - ", -1).left(200), line);
    }

private:
    static constexpr size_t deepest = 64;
    static constexpr size_t mostMembers = 10000;

    bool enter() {
        if (m_openKeys.size() == deepest)
            throw InputError(m_file, QString("the JSON is nested deeper than the limit of %1").arg(deepest));
        m_openKeys.emplace_back();
        return true;
    }
    bool leave() {
        m_openKeys.pop_back();
        return true;
    }

    const std::string& m_text;
    const QString& m_file;
    int m_firstLine;
    std::vector<std::set<std::string>> m_openKeys;
};

} // namespace

JsonReader JsonReader::parse(const QString& text, const QString& file, int firstLine) {
    const std::string utf8 = text.toStdString();
    SyntaxCheck check(utf8, file, firstLine);
    Json::sax_parse(utf8, &check);
    return {std::make_shared<const Json>(Json::parse(utf8)), file};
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
    expect(isNumber() && std::abs(m_value->get<double>()) <= std::numeric_limits<float>::max(), "a number");
    return m_value->get<float>();
}

template <typename Vector>
Vector JsonReader::vector() const {
    expect(isArray() && m_value->size() == size_t(Vector::length()), QString("%1 numbers").arg(Vector::length()));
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
    Json others = Json::object();
    for (const auto& [key, value] : members())
        if (!keys.contains(key))
            others[key.toStdString()] = value.json();
    return others.empty() ? QString() : QString::fromStdString(others.dump());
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
