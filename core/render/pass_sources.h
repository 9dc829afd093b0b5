#pragma once

#include "core/render/program_cache.h"
#include "core/shadergen/material_code.h"
#include "core/shadergen/shader_files.h"

namespace toon {

/// What, besides the material, decides a program's code.
struct PassOptions {
    std::shared_ptr<const ShaderFiles> files;
    int lightCount = 1;
    bool hasShadows = false;
    bool hasBlurredShadows = false;
    bool hasFog = false;
    bool isHdr = false;
    // The screen buffers that are drawn.
    bool hasFringe = false;
    bool hasDepth = false;
    bool hasNormals = false;

    bool operator==(const PassOptions&) const = default;
};

/// Whether the frame draws this pass of the program.
bool isNeeded(const Program& program, Pass pass, const PassOptions& options);

/// The switches of the files in shaders/passes.
struct PassDefines {
    QStringList vertex;
    QStringList pixel;
};
PassDefines passDefines(const Program& program, Pass pass, const PassOptions& options);

/// Throws InputError where a pass file is missing.
ProgramSources materialPassSources(const Program& program, Pass pass, const PassOptions& options);

/// A pass with no material: two files under shaders/passes.
struct FixedPass {
    QString vertex;
    QString fragment;
    QStringList defines;
    QByteArrayList captured; ///< Vertex outputs for transform feedback.
};

/// Null, with the cause added to `problems`, if it does not compile.
std::shared_ptr<const LinkedProgram> linkFixedPass(ProgramCache& programs, const ShaderFiles& files,
                                                   const FixedPass& pass, Diagnostics& problems);

} // namespace toon
