#pragma once

#include "core/base/diagnostic.h"
#include "core/base/parallel.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace toon {

/// Runs `work` on a thread pool. Back on the UI thread, unless `receiver` has died, `done` gets its result or
/// `failed` the InputError that it threw.
template <typename Work, typename Done, typename Failed>
void runInBackground(QObject* receiver, Work work, Done done, Failed failed, QThreadPool* pool = workerPool()) {
    using Finish = std::function<void()>;
    auto* watcher = new QFutureWatcher<Finish>(receiver);
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher] {
        const Finish finish = watcher->result();
        watcher->deleteLater();
        finish();
    });
    watcher->setFuture(QtConcurrent::run(pool, [=]() -> Finish {
        try {
            return [done, result = work()] { done(result); };
        } catch (const InputError& error) {
            return [failed, cause = error.diagnostic()] { failed(cause); };
        } catch (const std::bad_alloc&) {
            return [failed] { failed({Severity::Error, {}, "there is not enough memory for this"}); };
        } catch (const std::exception& error) {
            return [failed, cause = QString(error.what())] { failed({Severity::Error, {}, cause}); };
        }
    }));
}

} // namespace toon
