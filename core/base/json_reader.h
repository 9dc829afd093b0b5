#pragma once

#include "core/base/color.h"
#include "core/base/json_fwd.h"

#include <QStringList>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace toon {

/// A value inside a JSON file that knows where it is, so that every mistake throws an InputError naming the file,
/// the place and what was expected there.
class JsonReader {
public:
    /// `firstLine` is where `text` starts within `file`.
    static JsonReader parse(const QString& text, const QString& file, int firstLine = 1);
    JsonReader(std::shared_ptr<const Json> root, QString file);

    bool isNull() const;
    bool isBool() const;
    bool isNumber() const;
    bool isText() const;
    bool isArray() const;
    bool isObject() const;

    JsonReader operator[](const char* key) const;
    std::optional<JsonReader> find(const char* key) const;
    /// Follows `keys` down through nested objects.
    std::optional<JsonReader> find(std::initializer_list<const char*> keys) const;
    JsonReader at(int index) const;
    std::vector<JsonReader> items() const;
    /// The items of an array member that may be absent.
    std::vector<JsonReader> items(const char* key) const;
    std::vector<std::pair<QString, JsonReader>> members() const;

    /// T is bool, int, float, a glm vector, Color or QString.
    template <typename T>
    T as() const;
    template <typename T>
    T get(const char* key, T fallback = {}) const {
        const auto member = find(key);
        return member ? member->as<T>() : fallback;
    }
    float numberWithin(const char* key, float minimum, float maximum, float fallback) const;
    /// Text that names another file, made absolute.
    QString reference() const;

    /// The enumerator whose place in `names` holds this text.
    template <typename Enum>
    Enum choice(const QStringList& names) const {
        return Enum(indexIn(names));
    }
    template <typename Enum>
    Enum choice(const char* key, const QStringList& names, Enum fallback = {}) const {
        const auto member = find(key);
        return member ? member->choice<Enum>(names) : fallback;
    }

    void allowOnly(const QStringList& keys) const;
    /// The remaining members as JSON text, to be written back unread; empty if there are none.
    QString membersOtherThan(const QStringList& keys) const;

    const Json& json() const { return *m_value; }
    QString text() const;
    const QString& file() const { return m_file; }
    [[noreturn]] void fail(const QString& cause) const;

private:
    JsonReader child(const Json& value, const QString& step) const;
    void expect(bool condition, const QString& expected) const;
    int indexIn(const QStringList& names) const;
    template <typename Vector>
    Vector vector() const;

    std::shared_ptr<const Json> m_root;
    const Json* m_value;
    QString m_file;
    QString m_place;
};

// clang-format off
template <> bool JsonReader::as<bool>() const;
template <> int JsonReader::as<int>() const;
template <> float JsonReader::as<float>() const;
template <> glm::vec2 JsonReader::as<glm::vec2>() const;
template <> glm::vec3 JsonReader::as<glm::vec3>() const;
template <> glm::vec4 JsonReader::as<glm::vec4>() const;
template <> Color JsonReader::as<Color>() const;
template <> QString JsonReader::as<QString>() const;
// clang-format on

} // namespace toon
