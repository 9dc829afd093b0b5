#include "core/assets/gltf/gltf_accessor.h"

#include "core/assets/gltf/gltf_file.h"

#include <QtEndian>

namespace toon {
namespace {

/// 0 for a code that glTF does not have.
size_t sizeOf(GltfComponent component) {
    switch (component) {
    case GltfComponent::Byte:
    case GltfComponent::UnsignedByte:
        return 1;
    case GltfComponent::Short:
    case GltfComponent::UnsignedShort:
        return 2;
    case GltfComponent::UnsignedInt:
    case GltfComponent::Float:
        return 4;
    }
    return 0;
}

GltfComponent readComponent(const JsonReader& holder) {
    const auto component = GltfComponent(holder["componentType"].as<int>());
    if (sizeOf(component) == 0)
        holder["componentType"].fail("is not one of glTF's");
    return component;
}

size_t readCount(const JsonReader& holder) {
    const int count = holder["count"].as<int>();
    if (count < 0)
        holder["count"].fail("cannot be negative");
    return size_t(count);
}

uint32_t wholeAt(const char* bytes, GltfComponent component) {
    return sizeOf(component) == 1   ? qFromLittleEndian<quint8>(bytes)
           : sizeOf(component) == 2 ? qFromLittleEndian<quint16>(bytes)
                                    : qFromLittleEndian<quint32>(bytes);
}

template <typename T>
float decode(const char* element, int index, bool isNormalized) {
    const auto value = float(qFromLittleEndian<T>(element + sizeof(T) * index));
    return isNormalized ? std::max(value / float(std::numeric_limits<T>::max()), -1.0f) : value;
}

} // namespace

GltfAccessor::GltfAccessor(const GltfFile& file, const JsonReader& reference) {
    static const QStringList types{"SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"};
    const JsonReader accessor = file.reader()["accessors"].at(reference.as<int>());
    m_component = readComponent(accessor);
    m_width = std::array{1, 2, 3, 4, 16}[accessor["type"].choice<int>(types)];
    m_isNormalized = accessor.get<bool>("normalized");
    m_count = readCount(accessor);
    if (accessor.get("bufferView", -1) >= 0)
        m_dense = locate(file, accessor, m_count, sizeOf(m_component) * m_width);
    if (const auto sparse = accessor.find("sparse"))
        readSparse(file, *sparse);
}

GltfAccessor::GltfAccessor(const QByteArray& bytes, GltfComponent component, int width, bool isNormalized)
    : m_component(component), m_width(width), m_isNormalized(isNormalized),
      m_count(size_t(bytes.size()) / (sizeOf(component) * width)), m_dense{bytes, sizeOf(component) * width} {}

GltfAccessor::Elements GltfAccessor::locate(const GltfFile& file, const JsonReader& place, size_t count,
                                            size_t elementSize) {
    const int view = place["bufferView"].as<int>();
    const QByteArrayView bytes = file.view(view);
    const int offset = place.get<int>("byteOffset");
    const int spacing = file.reader()["bufferViews"].at(view).get<int>("byteStride");
    const size_t stride = spacing > 0 ? size_t(spacing) : elementSize;
    if (offset < 0 || offset + (count == 0 ? 0 : (count - 1) * stride + elementSize) > size_t(bytes.size()))
        place.fail("runs past the end of its buffer view");
    return {QByteArray::fromRawData(bytes.data() + offset, bytes.size() - offset), stride};
}

void GltfAccessor::readSparse(const GltfFile& file, const JsonReader& sparse) {
    const size_t count = readCount(sparse);
    if (count == 0)
        return;
    const GltfComponent indexType = readComponent(sparse["indices"]);
    const Elements indices = locate(file, sparse["indices"], count, sizeOf(indexType));
    for (size_t i = 0; i < count; ++i)
        m_sparseIndices.push_back(wholeAt(indices.bytes.constData() + i * indices.stride, indexType));
    if (!std::ranges::is_sorted(m_sparseIndices) || m_sparseIndices.back() >= m_count)
        sparse["indices"].fail("must rise, and stay within the accessor");
    m_sparse = locate(file, sparse["values"], count, sizeOf(m_component) * m_width);
}

const char* GltfAccessor::find(size_t index) const {
    if (const auto listed = std::ranges::lower_bound(m_sparseIndices, index);
        listed != m_sparseIndices.end() && *listed == index)
        return m_sparse.bytes.constData() + size_t(listed - m_sparseIndices.begin()) * m_sparse.stride;
    return isDense() ? m_dense.bytes.constData() + index * m_dense.stride : nullptr;
}

float GltfAccessor::component(const char* element, int index) const {
    if (!element)
        return 0.0f;
    switch (m_component) {
    case GltfComponent::Byte:
        return decode<qint8>(element, index, m_isNormalized);
    case GltfComponent::UnsignedByte:
        return decode<quint8>(element, index, m_isNormalized);
    case GltfComponent::Short:
        return decode<qint16>(element, index, m_isNormalized);
    case GltfComponent::UnsignedShort:
        return decode<quint16>(element, index, m_isNormalized);
    case GltfComponent::UnsignedInt:
        return decode<quint32>(element, index, m_isNormalized);
    case GltfComponent::Float:
        break;
    }
    return decode<float>(element, index, false);
}

glm::vec4 GltfAccessor::vector(size_t index, glm::vec4 fallback) const {
    const char* element = find(index);
    for (int i = 0; i < std::min(m_width, 4); ++i)
        fallback[i] = component(element, i);
    return fallback;
}

glm::mat4 GltfAccessor::matrix(size_t index) const {
    const char* element = find(index);
    glm::mat4 result(1.0f);
    for (int i = 0; i < m_width; ++i)
        result[i / 4][i % 4] = component(element, i);
    return result;
}

uint32_t GltfAccessor::whole(size_t index) const {
    const char* element = find(index);
    return element ? wholeAt(element, m_component) : 0;
}

} // namespace toon
