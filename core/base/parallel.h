#pragma once

#include <functional>

class QThreadPool;

namespace toon {

/// For all background work. It is not Qt's global pool, whose threads the window waits for when it paints.
QThreadPool* workerPool();

/// Calls `work` for each index below `count`, on this thread and the pool's idle ones. The first exception stops the
/// rest, and is thrown here.
void parallelFor(int count, const std::function<void(int index)>& work);

} // namespace toon
