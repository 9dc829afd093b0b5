#pragma once

#include "core/base/names.h"
#include "core/base/paths.h"

namespace toon {

/// How the window names a template or a parent material.
inline QString templateTitle(const QString& reference) {
    if (!isBuiltin(reference))
        return fileNameOf(reference);
    const QString name = builtinName(reference);
    return name == "mtoon" ? "MToon" : name == "mmd" || name == "pbr" ? name.toUpper() : labelFor(name);
}

} // namespace toon
