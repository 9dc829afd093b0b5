#pragma once

#include "core/shadergen/program.h"
#include "core/shadergen/shader_files.h"

namespace toon {

enum class GodotPass { Surface, Outline };

struct GodotShader {
    QString code;
    /// The names under which a .tres sets the program's uniforms and samplers, by their index.
    std::map<int, QString> uniforms;
    std::map<int, QString> samplers;
};

/// A self-contained spatial shader for Godot 4.
GodotShader godotShader(const Program& program, GodotPass pass, const ShaderFiles& files);

} // namespace toon
