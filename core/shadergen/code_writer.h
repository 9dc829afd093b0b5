#pragma once

#include "core/shadergen/program.h"
#include "core/shadergen/shader_text.h"

namespace toon {

/// Writes a program's functions and steps in the portable subset. A target says how its own resources are spelled,
/// and arranges the pieces.
class CodeWriter {
public:
    explicit CodeWriter(const Program& program) : m_program(program) {}
    virtual ~CodeWriter() = default;

protected:
    virtual QString uniform(int index) const = 0;
    /// A filtered read in linear colour. Ramps have no mipmaps and need no derivatives.
    virtual QString readTexture(int sampler, const QString& uv) const = 0;
    virtual QString sceneInput(const SceneInput& input, bool ofEachLight) const = 0;

    const Program& program() const { return m_program; }
    /// The functions behind the slice's samplers, then the slice's own.
    void writeFunctions(const Slice& slice, ShaderText& text) const;
    QString expression(const Operand& operand) const;
    /// "vec3 name = function(arguments);". A sum becomes its one term, which is right for a single light.
    QString statement(const Step& step) const;

private:
    QString samplerFunction(int index) const;

    const Program& m_program;
};

/// "vec3(1.0, 0.5, 0.0)", or a bare float.
QString vectorLiteral(glm::vec4 value, int width);
/// ".xy" for 2, and nothing for 4.
QString swizzleOfVec4(int width);

} // namespace toon
