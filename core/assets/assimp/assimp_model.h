#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

/// Reads FBX, OBJ, DAE, PLY and STL. Throws InputError and Cancelled.
Model readAssimpModel(const QString& path, Loading& loading);

} // namespace toon
