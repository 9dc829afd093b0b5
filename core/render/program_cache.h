#pragma once

#include "core/render/gl_object.h"
#include "core/shadergen/shader_text.h"

#include <QHash>

#include <memory>

namespace toon {

// A material's own textures count up from unit 0.
constexpr GLuint shadowMapUnit = 15;
constexpr GLuint sceneDepthUnit = 14;
constexpr GLuint fringeDepthUnit = 13;
constexpr GLuint sceneNormalsUnit = 2;
constexpr GLuint glowUnit = 1;

constexpr GLuint frameBlockBinding = 0;
constexpr GLuint valuesBlockBinding = 1;

struct LinkedProgram {
    GlProgram program;
    std::vector<int> samplers; ///< The number of each toonTexture that it reads, by texture unit.
};

struct ProgramSources {
    ShaderText vertex;
    ShaderText fragment;
    QByteArrayList captured; ///< Vertex outputs for transform feedback.
};

/// Compiles each distinct pair of sources once, whether it links or not.
class ProgramCache {
public:
    ProgramCache();

    /// Hands the sources to the driver without waiting, so that it can compile several programs side by side.
    void start(const ProgramSources& sources) { entryFor(sources); }
    /// Null on failure, with the errors added to `problems`; those in generated code are put down to `file`.
    std::shared_ptr<const LinkedProgram> link(const ProgramSources& sources, const QString& file,
                                              Diagnostics& problems);
    /// Frees unused programs, once there are many.
    void collectGarbage();

    int compileCount() const { return m_compileCount; }

private:
    struct Entry {
        std::shared_ptr<LinkedProgram> linked;
        std::optional<std::array<GLuint, 2>> pendingShaders; ///< Until the driver has been asked how they went.
        QString vertexLog;
        QString fragmentLog; ///< Or the linker's.
    };

    Entry& entryFor(const ProgramSources& sources);
    static void finish(Entry& entry);

    QHash<QString, Entry> m_entries;
    int m_compileCount = 0;
};

} // namespace toon
