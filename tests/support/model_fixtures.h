#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/model_loader.h"
#include "tests/support/fixtures.h"

namespace toon::test {

/// Builds a small .glb. Accessors are numbered in the order in which they are added.
class GltfSketch {
public:
    template <typename T>
    GltfSketch& add(const char* type, const std::vector<T>& components, bool isNormalized = false) {
        const int code = std::is_floating_point_v<T>
                             ? 5126
                             : 5120 + (sizeof(T) == 4 ? 4 : 2 * int(sizeof(T) - 1)) + int(std::is_unsigned_v<T>);
        addAccessor(type, code, components.size(), isNormalized,
                    {reinterpret_cast<const char*>(components.data()), qsizetype(components.size() * sizeof(T))});
        return *this;
    }

    /// Applies a JSON Merge Patch, written with single quotes and without its outer braces.
    GltfSketch& with(QByteArray members);
    QString write(const Folder& folder, const QString& name = "model.glb") const;

    GltfFile file;

private:
    void addAccessor(const QByteArray& type, int code, size_t componentCount, bool isNormalized,
                     const QByteArray& bytes);
};

/// A strip that faces +Z, from (-0.1, 0) to (0.1, 2), of the unlit red material "skin". Its lower edge follows node 0,
/// "shoulder", at the origin, and the rest follows node 1, "elbow", at (0, 1, 0). Node 2, "hand", is at its top, and
/// node 3 holds the mesh. The clip "bend" turns the elbow by 90 degrees about +Z in a second, and the morph "wide"
/// moves the top corners outward by 0.4.
GltfSketch armSketch();

/// The model's vertices as its first frame at `time` has them.
std::vector<Vertex> verticesAt(const std::shared_ptr<const Model>& model, const Pose& pose, const Physics& physics = {},
                               const Playhead& playhead = {});
/// What a slot's material resolves to.
ResolvedMaterial describedBy(const Model& model, int slot = 0);
QString textOf(glm::vec3 vector);

} // namespace toon::test

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const glm::vec3 actualVector(actual);                                                                          \
        const glm::vec3 expectedVector(expected);                                                                      \
        QVERIFY2(glm::distance(actualVector, expectedVector) <= (tolerance),                                           \
                 qPrintable(toon::test::textOf(actualVector) + " is not " + toon::test::textOf(expectedVector)));      \
    } while (false)
