#pragma once

#include "core/base/files.h"
#include "core/base/paths.h"

#include <map>
#include <mutex>

namespace toon {

/// A file of resources/export, with Unix line ends. Each is read once. Throws InputError.
inline QByteArray exportResource(const QString& name) {
    static std::mutex mutex;
    static std::map<QString, QByteArray> files;
    const std::scoped_lock lock(mutex);
    if (!files.contains(name))
        files.emplace(name, readFile(dataPath("resources/export/" + name)).replace('\r', ""));
    return files.at(name);
}

} // namespace toon
