#pragma once

#include <QByteArray>
#include <QCache>
#include <QList>
#include <QScopeGuard>

#include <condition_variable>
#include <mutex>

namespace toon {

/// Remembers what slow work made of some bytes, for all exports and threads. The bytes themselves are the key, so an
/// answer is never out of date. The least recently used are forgotten first.
template <typename Result>
class Memo {
public:
    using Size = qsizetype (*)(const Result&);

    Memo(qsizetype mostBytes, Size sizeOf) : m_results(mostBytes), m_sizeOf(sizeOf) {}

    /// `variant` stands for whatever else the result depends on. It waits for a thread that is at the same work. If
    /// `work` throws, nothing is remembered.
    template <typename Work>
    Result get(const QByteArray& bytes, int variant, const Work& work) {
        const Key key(bytes, variant);
        std::unique_lock lock(m_mutex);
        m_finished.wait(lock, [&] { return !m_underWay.contains(key); });
        if (const Result* known = m_results.object(key))
            return *known;
        m_underWay << key;
        lock.unlock();
        const auto finish = qScopeGuard([&] {
            const std::scoped_lock relock(m_mutex);
            m_underWay.removeOne(key);
            m_finished.notify_all();
        });
        Result result = work();
        const std::scoped_lock relock(m_mutex);
        m_results.insert(key, new Result(result), bytes.size() + m_sizeOf(result));
        return result;
    }

private:
    using Key = std::pair<QByteArray, int>;

    std::mutex m_mutex;
    std::condition_variable m_finished;
    QList<Key> m_underWay;
    QCache<Key, Result> m_results;
    Size m_sizeOf;
};

} // namespace toon
