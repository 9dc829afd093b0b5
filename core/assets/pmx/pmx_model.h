#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

/// Throws InputError and Cancelled.
Model readPmxModel(const QString& path, Loading& loading);

} // namespace toon
