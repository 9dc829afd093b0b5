#pragma once

#include "core/base/json_reader.h"
#include "core/material/material.h"

namespace toon {

/// Reads a .toonmat or a "builtin:" template. Throws InputError.
Material loadMaterial(const QString& reference);
/// The bytes of a .toonmat that is to stand at `path`. Embedded textures must have been given files.
QByteArray serializeMaterial(const Material& material, const QString& path);

// The same without the version, for the formats that hold a material inside.
Material readMaterial(const JsonReader& root);
Json materialToJson(const Material& material, const QString& path);
Link readLink(const JsonReader& reader);

/// The file behind a reference.
QString materialPath(const QString& reference);
/// As "builtin:NAME", sorted.
QStringList builtinTemplates();
/// Where custom nodes for the material at `path` are looked for; empty for a built-in or unsaved one.
QString nodeFolderBeside(const QString& path);

} // namespace toon
