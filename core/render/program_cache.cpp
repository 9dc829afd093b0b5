#include "core/render/program_cache.h"

#include "core/base/log.h"

#include <QElapsedTimer>

#include <array>

namespace toon {
namespace {

/// Enough that undoing finds its programs still there.
constexpr int mostEntries = 256;

template <typename Getter>
QString infoLog(GLuint object, Getter get) {
    std::array<char, 8192> log{};
    get(object, GLsizei(log.size()), nullptr, log.data());
    return log[0] ? QString::fromUtf8(log.data()) : "the driver gives no reason";
}

/// Returns the compiler's log if it fails.
QString attachShader(GLuint program, GLenum stage, const QString& source) {
    const QByteArray bytes = source.toLatin1(); // Some drivers refuse UTF-8, even in a comment.
    const char* text = bytes.constData();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint isCompiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    QString log = isCompiled ? QString() : infoLog(shader, glGetShaderInfoLog);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log;
}

void bindResources(LinkedProgram& linked) {
    glUseProgram(linked.program);
    for (const auto& [name, binding] :
         {std::pair("Frame", frameBlockBinding), std::pair("ToonValues", valuesBlockBinding)})
        if (const GLuint block = glGetUniformBlockIndex(linked.program, name); block != GL_INVALID_INDEX)
            glUniformBlockBinding(linked.program, block, binding);
    for (const auto& [name, unit] : {std::pair("shadowMap", shadowMapUnit), std::pair("sceneDepthMap", sceneDepthUnit),
                                     std::pair("fringeDepthMap", fringeDepthUnit),
                                     std::pair("sceneNormalMap", sceneNormalsUnit), std::pair("glowMap", glowUnit)})
        glUniform1i(glGetUniformLocation(linked.program, name), GLint(unit));

    GLint count = 0;
    glGetProgramiv(linked.program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        constexpr QByteArrayView prefix("toonTexture");
        std::array<char, 64> name{};
        glGetActiveUniformName(linked.program, GLuint(i), GLsizei(name.size()), nullptr, name.data());
        if (const QByteArray text(name.data()); text.startsWith(prefix)) {
            glUniform1i(glGetUniformLocation(linked.program, name.data()), GLint(linked.samplers.size()));
            linked.samplers.push_back(text.mid(prefix.size()).toInt());
        }
    }
}

} // namespace

std::shared_ptr<const LinkedProgram> ProgramCache::link(const ShaderText& vertex, const ShaderText& fragment,
                                                        const QString& file, Diagnostics& problems,
                                                        const QByteArrayList& captured) {
    const QString key = vertex.text() + fragment.text();
    auto entry = m_entries.constFind(key);
    if (entry == m_entries.constEnd()) {
        if (m_entries.size() >= mostEntries)
            m_entries.removeIf([](const auto& each) { return each.value().linked.use_count() <= 1; });
        QElapsedTimer timer;
        timer.start();
        entry = m_entries.insert(key, compile(vertex.text(), fragment.text(), captured));
        ++m_compileCount;
        log::debug(QString("compiled a program for %1 in %2 ms").arg(file, QString::number(timer.elapsed())));
    }
    if (!entry->vertexLog.isEmpty())
        merge(problems, vertex.explain(entry->vertexLog, file));
    if (!entry->fragmentLog.isEmpty())
        merge(problems, fragment.explain(entry->fragmentLog, file));
    return entry->linked;
}

ProgramCache::Entry ProgramCache::compile(const QString& vertex, const QString& fragment,
                                          const QByteArrayList& captured) {
    auto linked = std::make_shared<LinkedProgram>();
    Entry entry{nullptr, attachShader(linked->program, GL_VERTEX_SHADER, vertex),
                attachShader(linked->program, GL_FRAGMENT_SHADER, fragment)};
    if (!entry.vertexLog.isEmpty() || !entry.fragmentLog.isEmpty())
        return entry;
    std::vector<const char*> names(captured.begin(), captured.end());
    glTransformFeedbackVaryings(linked->program, GLsizei(names.size()), names.data(), GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(linked->program);
    GLint isLinked = GL_FALSE;
    glGetProgramiv(linked->program, GL_LINK_STATUS, &isLinked);
    if (!isLinked)
        return {nullptr, {}, infoLog(linked->program, glGetProgramInfoLog)};
    bindResources(*linked);
    return {linked};
}

} // namespace toon
