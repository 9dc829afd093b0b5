#pragma once

#include "core/shadergen/shader_text.h"

namespace toon {

/// An export's bytes do not depend on the line ends that an editor, or Git, gave the shader files.
inline QString unixText(const ShaderText& text) {
    return QString(text.text()).replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace toon
