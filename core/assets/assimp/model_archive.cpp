#include "core/assets/assimp/model_archive.h"

#include "core/assets/byte_reader.h"

#include <QIODevice>

#include <cstring>

namespace toon {
namespace {

// Unpacking a struct stops compiling when it gains a member, so none can be forgotten here.
#define TOON_MEMBERS(Type, ...)                                                                                        \
    auto membersToArchive(Type& value) {                                                                               \
        auto& [__VA_ARGS__] = value;                                                                                   \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

TOON_MEMBERS(Model, source, vertices, indices, parts, slots, bounds, rig, toWorld, placement, companions, warnings)
TOON_MEMBERS(Rig, bones, joints, bindVertices, influences, morphs, expressions, clips, constraints, springs)
TOON_MEMBERS(Bone, name, parent, rest, isInSkeleton)
TOON_MEMBERS(Morph, restWeight, deltas)
TOON_MEMBERS(Expression, name, heading, restWeight, morphs, expressions, bones, materials, isBinary, group, overrides)
TOON_MEMBERS(Expression::MaterialChange, slot, parameter, target)
TOON_MEMBERS(Clip, name, tracks, duration)
TOON_MEMBERS(Track, property, target, blend, times, values)
TOON_MEMBERS(Springs, springs, colliders)
TOON_MEMBERS(Spring, bone, tail, settings, gravityDirection, widestSwing, center, contacts)
TOON_MEMBERS(MaterialSlot, name, described, sourceIndex)
TOON_MEMBERS(TextureRef, path, embedded, colorSpace, channel, sampling, transform, usesSecondUvs, mayBeMissing)
TOON_MEMBERS(RampValue, ramp, path)
TOON_MEMBERS(Ramp, rows, unreadMembers)
TOON_MEMBERS(RampRow, name, warm, cool)
TOON_MEMBERS(UnreadValue, json, cause)
TOON_MEMBERS(Diagnostic, severity, file, message, line, node)

/// What a model describes is always an instance.
auto membersToArchive(Material& material) {
    return std::tie(material.parent, material.parameters);
}

/// One walk serves both ways: it reads into a value if it has a source, and else writes the value out.
class Archive {
public:
    explicit Archive(QIODevice& sink) : m_sink(&sink) {}
    explicit Archive(ByteReader& source) : m_source(&source) {}

    template <typename T>
    void pass(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>)
            passBytes(&value, sizeof(T));
        else if constexpr (requires { value.resize(0); })
            passList(value);
        else
            std::apply([this](auto&... members) { (this->pass(members), ...); }, membersToArchive(value));
    }

    template <typename Key, typename T>
    void pass(std::map<Key, T>& map) {
        std::vector<std::pair<Key, T>> entries(map.begin(), map.end());
        entries.resize(passed(entries.size()));
        for (auto& [key, value] : entries) {
            pass(key);
            pass(value);
        }
        if (m_source)
            map = {entries.begin(), entries.end()};
    }

    template <typename... Ts>
    void pass(std::variant<Ts...>& variant) {
        const size_t index = passed(variant.index());
        if (m_source)
            variant = std::array{std::variant<Ts...>(std::in_place_type<Ts>)...}.at(index);
        std::visit([this](auto& held) { this->pass(held); }, variant);
    }

    template <typename T>
    void pass(std::optional<T>& optional) {
        if (passed(optional.has_value()))
            pass(optional ? *optional : optional.emplace());
    }

    /// What was shared stays shared.
    template <typename T>
    void pass(std::shared_ptr<const T>& pointer) {
        const size_t index = passed(
            size_t(std::ranges::find(m_shared, pointer.get(), &std::shared_ptr<const void>::get) - m_shared.begin()));
        if (index < m_shared.size()) {
            if (m_source)
                pointer = std::static_pointer_cast<const T>(m_shared[index]);
            return;
        }
        if (m_source)
            pointer = std::make_shared<T>();
        m_shared.push_back(pointer);
        pass(const_cast<T&>(*pointer));
    }

private:
    template <typename T>
    T passed(T value) {
        pass(value);
        return value;
    }

    template <typename List>
    void passList(List& list) {
        using Element = typename List::value_type;
        const auto size = passed(list.size());
        if (m_source)
            list.resize(size);
        if constexpr (std::is_trivially_copyable_v<Element>)
            passBytes(list.data(), sizeof(Element) * size_t(size));
        else
            for (Element& element : list)
                pass(element);
    }

    void passBytes(void* bytes, size_t count) {
        if (count > 0 && m_source)
            std::memcpy(bytes, m_source->take(qsizetype(count)).data(), count);
        else if (count > 0)
            m_sink->write(static_cast<const char*>(bytes), qint64(count));
    }

    QIODevice* m_sink = nullptr;
    ByteReader* m_source = nullptr;
    std::vector<std::shared_ptr<const void>> m_shared{nullptr};
};

} // namespace

void writeModelArchive(const Model& model, QIODevice& device) {
    Archive(device).pass(const_cast<Model&>(model)); // Writing changes no value.
}

Model readModelArchive(QByteArrayView bytes, const QString& file) {
    ByteReader source(bytes, file);
    Model model;
    Archive(source).pass(model);
    return model;
}

} // namespace toon
