#include "core/base/json_parser.h"

#include "core/base/diagnostic.h"

#include <nlohmann/json.hpp>
#include <set>

namespace toon {
namespace {

/// The library's own builder searches an ordered object for each new key, and copies it whole whenever it grows.
class Builder : public nlohmann::json_sax<Json> {
public:
    Builder(std::string_view text, const QString& file, int firstLine)
        : m_text(text), m_file(file), m_firstLine(firstLine) {}

    Json result() && { return std::move(m_open.front().values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t&) override { return false; }
    bool start_array(size_t) override { return enter(); }
    bool start_object(size_t) override { return enter(); }
    bool end_array() override { return add(leave().values); }

    bool key(string_t& name) override {
        m_open.back().keys.push_back(name);
        if (m_open.back().keys.size() > mostMembers)
            throw InputError(m_file, QString("an object has more than the limit of %1 members").arg(mostMembers));
        return true;
    }

    bool end_object() override {
        auto [keys, values] = leave();
        std::set<std::string_view> seen;
        Json::object_t object;
        object.reserve(keys.size());
        for (size_t i = 0; i < keys.size(); ++i) {
            if (!seen.insert(keys[i]).second)
                throw InputError(m_file, inQuotes(QString::fromStdString(keys[i])) + " is given twice in one object");
            object.emplace_back(keys[i], std::move(values[i]));
        }
        return add(std::move(object));
    }

    bool parse_error(size_t position, const std::string&, const Json::exception& error) override {
        const int line = m_firstLine + int(std::ranges::count(m_text.substr(0, position), '\n'));
        if (position > m_text.size())
            throw InputError(m_file, m_text.empty() ? "the file is empty" : "the JSON is cut off before its end", line);
        const QString detail = QString::fromUtf8(error.what()).section("] ", 1);
        throw InputError(m_file, "not valid JSON: " + detail.section(" - ", -1).left(200), line);
    }

private:
    static constexpr size_t deepest = 64;
    static constexpr size_t mostMembers = 10'000;
    static constexpr size_t mostItems = 1'000'000;
    static constexpr size_t mostValues = 10'000'000;

    struct Container {
        std::vector<std::string> keys;
        Json::array_t values;
    };

    bool add(Json value) {
        if (++m_valueCount > mostValues)
            throw InputError(m_file, QString("the JSON has more than the limit of %1 values").arg(mostValues));
        if (m_open.back().values.size() == mostItems)
            throw InputError(m_file, QString("an array has more than the limit of %1 items").arg(mostItems));
        m_open.back().values.push_back(std::move(value));
        return true;
    }

    bool enter() {
        if (m_open.size() > deepest)
            throw InputError(m_file, QString("the JSON is nested deeper than the limit of %1").arg(deepest));
        m_open.emplace_back();
        return true;
    }

    Container leave() {
        Container closed = std::move(m_open.back());
        m_open.pop_back();
        return closed;
    }

    std::string_view m_text;
    const QString& m_file;
    int m_firstLine;
    std::vector<Container> m_open = std::vector<Container>(1); ///< The first receives the root.
    size_t m_valueCount = 0;
};

} // namespace

Json parseJson(std::string_view utf8, const QString& file, int firstLine) {
    Builder builder(utf8, file, firstLine);
    Json::sax_parse(utf8, &builder);
    return std::move(builder).result();
}

} // namespace toon
