#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

/// For toonsmith-assimp alone; others call readModelApart(). Throws InputError.
Model readAssimpModel(const QString& path, Loading& loading);

} // namespace toon
