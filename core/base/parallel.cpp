#include "core/base/parallel.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <mutex>

namespace toon {

QThreadPool* workerPool() {
    static QThreadPool pool;
    // Jobs must be over before the application goes, as they are in Qt's own pool.
    static std::once_flag once;
    std::call_once(once, qAddPostRoutine, [] { pool.waitForDone(); });
    return &pool;
}

void parallelFor(int count, const std::function<void(int index)>& work) {
    std::atomic<int> next = 0;
    std::atomic_flag hasFailed;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            if (!hasFailed.test_and_set())
                failure = std::current_exception();
        }
    };
    QSemaphore finished;
    const auto help = [&] {
        drain();
        finished.release();
    };
    QThreadPool& pool = *workerPool();
    int helpers = 0;
    while (helpers + 1 < std::min(count, pool.maxThreadCount()) && pool.tryStart(help))
        ++helpers;
    drain();
    finished.acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace toon
