#include "core/export/code_check.h"

#include "core/base/files.h"
#include "core/export/memo.h"
#include "core/shadergen/material_code.h"
#include "core/shadergen/shader_files.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <array>
#include <mutex>

namespace toon {

namespace {

/// With the least that a host has to declare.
ShaderText wholeShader(const ShaderText& code, ShaderLanguage language, bool isVertex, const ShaderFiles& files) {
    const bool isHlsl = language == ShaderLanguage::Hlsl;
    ShaderText text;
    text.add(std::array{"#version 410 core", "#version 300 es\nprecision highp float;", ""}.at(size_t(language)));
    text.add(isVertex ? "#define TOON_VERTEX" : "#define TOON_LIGHT_COUNT 2");
    files.expand(isHlsl ? "portable/prelude.hlsl" : "portable/prelude.glsl", text);
    text.add(inputStructs());
    text.add("uniform ToonLight toonOther;\n"
             "ToonLight toonLight(int index, ToonInputs toon) { return toonOther; }\n"
             "float sceneDepth(vec2 place) { return place.x; }\n"
             "float fringeCover(vec3 place) { return place.x; }");
    text.add(code);
    text.add("void main() {}");
    return text;
}

QString compile(const QByteArray& bytes, ShaderLanguage language, bool isVertex) {
    // Not every version of the library may be used by two threads at once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    [[maybe_unused]] static const bool isStarted = glslang::InitializeProcess();

    const char* source = bytes.constData();
    glslang::TShader shader(isVertex ? EShLangVertex : EShLangFragment);
    shader.setStrings(&source, 1);
    shader.setEntryPoint("main");
    const EShMessages messages = language == ShaderLanguage::Hlsl ? EShMsgReadHlsl : EShMsgDefault;
    return shader.parse(GetDefaultResources(), 100, false, messages) ? QString() : QString(shader.getInfoLog());
}

/// Empty if it compiles. Materials that differ only in their values have the same text.
QString logOf(const ShaderText& text, ShaderLanguage language, bool isVertex) {
    static Memo<QString> logs(16 * mebibyte, [](const QString& log) { return log.size(); });
    const QByteArray bytes = text.text().toUtf8();
    return logs.get(bytes, 2 * int(language) + int(isVertex), [&] { return compile(bytes, language, isVertex); });
}

} // namespace

Diagnostics compileErrors(const Program& program, ShaderLanguage language) {
    const ShaderFiles files = ShaderFiles::load();
    Diagnostics errors;
    for (const Pass pass : {Pass::Surface, Pass::Outline, Pass::Overlay}) {
        if (pass != Pass::Surface && !extraPass(program, pass))
            continue;
        for (const bool isVertex : {false, true}) {
            const ShaderText text =
                wholeShader((isVertex ? vertexCode : pixelCode)(program, pass), language, isVertex, files);
            // What follows the first error only says that compiling has stopped.
            if (const QString log = logOf(text, language, isVertex); !log.isEmpty())
                merge(errors, {text.explain(log, program.file).front()});
        }
    }
    return errors;
}

} // namespace toon
