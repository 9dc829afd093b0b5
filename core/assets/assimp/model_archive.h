#pragma once

#include "core/assets/model.h"

class QIODevice;

namespace toon {

// A model's bytes, as they pass between two programs of one build. It is no file format.

void writeModelArchive(const Model& model, QIODevice& device);
/// Throws InputError, naming `file`, if the bytes stop short.
Model readModelArchive(QByteArrayView bytes, const QString& file);

} // namespace toon
