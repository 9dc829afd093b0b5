#pragma once

#include "core/export/engine_materials.h"
#include "core/export/unreal/unreal_draw.h"

namespace toon {

/// The body of a Custom material expression.
struct CustomExpression {
    QString code;
    /// Those that begin with Ue are nodes that the plugin knows, and the others are parameters.
    QStringList pins;
};

/// A parameter's pin, from its name in the material's ResourceNames.
QString parameterPin(const QString& resourceName);

// These two throw InputError where a file of resources/export/unreal cannot be read.

/// Returns the linear colour and, in alpha, what goes to Opacity or Opacity Mask.
CustomExpression colorExpression(const EngineMaterial& material, const UnrealDraw& draw);
/// Returns the World Position Offset. Nothing if the draw moves no vertex.
std::optional<CustomExpression> offsetExpression(const EngineMaterial& material, const UnrealDraw& draw);

} // namespace toon
