#pragma once

#include "core/base/json.h"
#include "core/base/json_reader.h"

namespace toon {

/// A .gltf, .glb or .vrm, with all its buffers joined into one. Assimp reads the geometry from it, and we read and
/// write what Assimp does not know.
class GltfFile {
public:
    /// An empty document.
    GltfFile();
    /// Throws InputError.
    static GltfFile read(const QString& path);
    static bool isGltfPath(const QString& path);

    Json& json() { return *m_json; }
    JsonReader reader() const { return {m_json, m_path}; }
    const QString& path() const { return m_path; }

    QByteArray viewBytes(int bufferView) const;
    /// The bytes of an image that is in a buffer or a data URI; nothing for one in a file of its own.
    std::optional<QByteArray> embeddedImage(const JsonReader& image) const;
    /// Returns the new buffer view's index.
    int addView(const QByteArray& bytes);
    /// Drops the buffer views that nothing refers to, and their bytes.
    void dropUnusedViews();

    QByteArray toGlb() const;

private:
    void joinBuffers(const QByteArray& binaryChunk);

    QString m_path;
    std::shared_ptr<Json> m_json;
    QByteArray m_buffer;
};

} // namespace toon
