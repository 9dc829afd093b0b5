#pragma once

#include <nlohmann/json_fwd.hpp>

namespace toon {

/// Keeps members in the order in which they were read or added.
using Json = nlohmann::ordered_json;

} // namespace toon
