#pragma once

#include "core/base/json_reader.h"
#include "core/material/value.h"

namespace toon {

inline const QStringList colorSpaceNames{"srgb", "linear"};

/// A value says by its shape what it is, so a material reads whole even when its parent or a node is missing.
/// Never throws: what cannot be read becomes an UnreadValue.
Value readValue(const JsonReader& reader);
/// Paths are written relative to `folder`.
Json valueToJson(const Value& value, const QString& folder);

/// A value typed on a command line: JSON, bare text, or numbers with commas. Paths start at the working directory.
Value parseValue(const QString& text);
/// Short JSON for a message.
QString describeValue(const Value& value);

} // namespace toon
