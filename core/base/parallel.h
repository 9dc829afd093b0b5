#pragma once

#include <functional>

namespace toon {

/// Calls `work` for each index below `count`, on this thread and the pool's idle ones. The first exception stops the
/// rest, and is thrown here.
void parallelFor(int count, const std::function<void(int index)>& work);

} // namespace toon
