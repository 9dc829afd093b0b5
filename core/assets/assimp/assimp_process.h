#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

/// Reads FBX, OBJ, DAE, PLY and STL through toonsmith-assimp, a program beside this one. Assimp aborts, crashes or
/// spins on some damaged files, and cannot be interrupted, so it is kept away from the user's open work.
/// Throws InputError and Cancelled.
Model readModelApart(const QString& path, Loading& loading);

/// What that program writes to its standard output: bytes up to 100, which are its progress, and then one of these.
enum class AssimpReply : quint8 {
    Refusal = 254, ///< The cause follows, as UTF-8.
    Archive = 255, ///< The model follows.
};

} // namespace toon
