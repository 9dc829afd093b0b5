#pragma once

#include "core/base/json_reader.h"

#include <QByteArray>
#include <glm/mat4x4.hpp>

namespace toon {

class GltfFile;

enum class GltfComponent {
    Byte = 5120,
    UnsignedByte = 5121,
    Short = 5122,
    UnsignedShort = 5123,
    UnsignedInt = 5125,
    Float = 5126,
};

/// A typed array in a glTF file: plain, interleaved, quantised or sparse. It reads in place, so taking a few elements
/// of a large one costs only those. It must not outlive its file.
class GltfAccessor {
public:
    /// Of the accessor whose index `reference` holds. Throws InputError unless all of it lies within its buffer.
    GltfAccessor(const GltfFile& file, const JsonReader& reference);
    /// Over tightly packed elements that were decompressed.
    GltfAccessor(const QByteArray& bytes, GltfComponent component, int width, bool isNormalized);

    size_t size() const { return m_count; }
    int width() const { return m_width; }
    /// Whether the file holds at least half of the elements. The rest are zeros, which cost it nothing to claim.
    bool isMostlyStored() const { return isDense() || 2 * m_sparseIndices.size() >= m_count; }
    /// If it is not, only the elements at sparseIndices(), which rise, can be other than zero.
    bool isDense() const { return m_dense.stride > 0; }
    const std::vector<uint32_t>& sparseIndices() const { return m_sparseIndices; }
    /// Components that it lacks come from `fallback`.
    glm::vec4 vector(size_t index, glm::vec4 fallback = glm::vec4(0.0f)) const;
    glm::mat4 matrix(size_t index) const;
    uint32_t whole(size_t index) const;

private:
    struct Elements {
        QByteArray bytes;
        size_t stride = 0;
    };

    static Elements locate(const GltfFile& file, const JsonReader& place, size_t count, size_t elementSize);
    void readSparse(const GltfFile& file, const JsonReader& sparse);
    /// Null where the element is all zeros.
    const char* find(size_t index) const;
    float component(const char* element, int index) const;

    GltfComponent m_component;
    int m_width;
    bool m_isNormalized;
    size_t m_count;
    Elements m_dense;
    std::vector<uint32_t> m_sparseIndices;
    Elements m_sparse;
};

} // namespace toon
