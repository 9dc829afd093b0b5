#pragma once

#include "core/shadergen/program.h"
#include "core/shadergen/shader_files.h"

namespace toon {

enum class Pass { Surface, Outline, Shadow };
constexpr size_t passCount = 3;

/// What, besides the material, decides a program's code.
struct PassOptions {
    std::shared_ptr<const ShaderFiles> files;
    int lightCount = 1;
    bool hasShadows = false;

    bool operator==(const PassOptions&) const = default;
};

struct PassSources {
    ShaderText vertex;
    ShaderText fragment;
};

// These throw InputError where a pass file is missing.

PassSources materialPassSources(const Program& program, Pass pass, const PassOptions& options);
/// A pass with no material, from two files under shaders/passes.
PassSources fixedPassSources(const ShaderFiles& files, const QString& vertex, const QString& fragment,
                             const QStringList& defines = {});

} // namespace toon
