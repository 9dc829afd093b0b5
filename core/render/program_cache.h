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
    std::vector<int> samplers; ///< The indices, among the material's samplers, of those it reads, by texture unit.
};

/// Compiles each distinct pair of sources once, whether it links or not.
class ProgramCache {
public:
    /// Null on failure, with the errors added to `problems`; those in generated code are put down to `file`.
    /// `captured` names vertex outputs for transform feedback.
    std::shared_ptr<const LinkedProgram> link(const ShaderText& vertex, const ShaderText& fragment, const QString& file,
                                              Diagnostics& problems, const QByteArrayList& captured = {});

    int compileCount() const { return m_compileCount; }

private:
    struct Entry {
        std::shared_ptr<const LinkedProgram> linked;
        QString vertexLog;
        QString fragmentLog; ///< Or the linker's.
    };

    static Entry compile(const QString& vertex, const QString& fragment, const QByteArrayList& captured);

    QHash<QString, Entry> m_entries;
    int m_compileCount = 0;
};

} // namespace toon
