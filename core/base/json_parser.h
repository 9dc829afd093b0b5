#pragma once

#include "core/base/json_fwd.h"

#include <QString>
#include <string_view>

namespace toon {

/// Throws InputError on bad syntax, on a key that is given twice, and on what would exhaust the stack or the memory.
/// `firstLine` is where `utf8` starts within `file`.
Json parseJson(std::string_view utf8, const QString& file, int firstLine = 1);

} // namespace toon
