#include "core/render/program_cache.h"

#include "core/base/log.h"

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

/// The shader lives as long as the program does.
GLuint attachShader(GLuint program, GLenum stage, const ShaderText& source) {
    const QByteArray bytes = source.text().toLatin1(); // Some drivers refuse UTF-8, even in a comment.
    const char* text = bytes.constData();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return shader;
}

QString errorsOf(GLuint shader) {
    GLint isCompiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    return isCompiled ? QString() : infoLog(shader, glGetShaderInfoLog);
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

ProgramCache::ProgramCache() {
    if (epoxy_has_gl_extension("GL_ARB_parallel_shader_compile"))
        glMaxShaderCompilerThreadsARB(std::numeric_limits<GLuint>::max());
}

std::shared_ptr<const LinkedProgram> ProgramCache::link(const ProgramSources& sources, const QString& file,
                                                        Diagnostics& problems) {
    Entry& entry = entryFor(sources);
    if (entry.pendingShaders) {
        finish(entry);
        log::debug("compiled a program for " + file);
    }
    if (!entry.vertexLog.isEmpty())
        merge(problems, sources.vertex.explain(entry.vertexLog, file));
    if (!entry.fragmentLog.isEmpty())
        merge(problems, sources.fragment.explain(entry.fragmentLog, file));
    return entry.linked;
}

void ProgramCache::collectGarbage() {
    if (m_entries.size() > mostEntries)
        m_entries.removeIf([](const auto& each) { return each.value().linked.use_count() <= 1; });
}

ProgramCache::Entry& ProgramCache::entryFor(const ProgramSources& sources) {
    const QString key = sources.vertex.text() + sources.fragment.text();
    if (const auto known = m_entries.find(key); known != m_entries.end())
        return *known;

    const auto linked = std::make_shared<LinkedProgram>();
    const std::array shaders{attachShader(linked->program, GL_VERTEX_SHADER, sources.vertex),
                             attachShader(linked->program, GL_FRAGMENT_SHADER, sources.fragment)};
    const std::vector<const char*> names(sources.captured.begin(), sources.captured.end());
    glTransformFeedbackVaryings(linked->program, GLsizei(names.size()), names.data(), GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(linked->program);
    ++m_compileCount;
    return m_entries[key] = {linked, shaders};
}

void ProgramCache::finish(Entry& entry) {
    const auto [vertex, fragment] = *std::exchange(entry.pendingShaders, std::nullopt);
    GLint isLinked = GL_FALSE;
    glGetProgramiv(entry.linked->program, GL_LINK_STATUS, &isLinked);
    if (isLinked)
        return bindResources(*entry.linked);

    entry.vertexLog = errorsOf(vertex);
    entry.fragmentLog = errorsOf(fragment);
    if (entry.vertexLog.isEmpty() && entry.fragmentLog.isEmpty())
        entry.fragmentLog = infoLog(entry.linked->program, glGetProgramInfoLog);
    entry.linked = nullptr;
}

} // namespace toon
