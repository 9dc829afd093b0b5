#pragma once

#include <atomic>
#include <exception>

namespace toon {

/// Thrown out of a job that is no longer wanted.
class Cancelled : public std::exception {};

/// What a long job shares with whoever waits for it: how far it has come, and whether it is still wanted. Any thread
/// may use it.
class Progress {
public:
    float fraction() const { return m_fraction; }
    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }

    /// `fraction` runs from 0 to 1, and never goes back. Throws Cancelled.
    void report(float fraction) {
        if (m_isCancelled)
            throw Cancelled();
        if (fraction > m_fraction)
            m_fraction = fraction;
    }

private:
    std::atomic<float> m_fraction = 0.0f;
    std::atomic<bool> m_isCancelled = false;
};

} // namespace toon
