#include "core/material/ramps/ramp_fit.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <limits>
#include <queue>

namespace toon {
namespace {

/// A breadth-first search, in which a sample leads to every later one that a single segment can reach.
class Fitter {
public:
    Fitter(std::span<const RampSample> samples, float tolerance, FitShape shape)
        : m_samples(samples), m_end(int(samples.size())), m_tolerance(tolerance),
          m_hasSteps(shape == FitShape::BlendsAndSteps), m_arrivals(samples.size() + 1) {}

    Gradient fit() {
        // Before its first stop a ramp holds that stop's colour, so a flat start needs no stop of its own.
        glm::vec4 lowest = m_samples[0].color;
        glm::vec4 highest = lowest;
        for (int i = 0; i < (m_hasSteps ? m_end : 1); ++i) {
            lowest = glm::min(lowest, m_samples[i].color);
            highest = glm::max(highest, m_samples[i].color);
            if (isNear(lowest, m_samples[i].color) && isNear(highest, m_samples[i].color))
                arrive(i, start, Interpolation::Linear);
        }
        for (; !m_arrivals[m_end]; m_queue.pop()) {
            stepFrom(m_queue.front());
            blendFrom(m_queue.front());
        }
        return stops();
    }

private:
    struct Arrival {
        int from;
        Interpolation by;
    };
    static constexpr int start = -1;

    bool isNear(glm::vec4 a, glm::vec4 b) const {
        return glm::all(glm::lessThanEqual(glm::abs(a - b), glm::vec4(m_tolerance)));
    }

    void arrive(int sample, int from, Interpolation by) {
        if (m_arrivals[sample])
            return;
        m_arrivals[sample] = {from, by};
        m_queue.push(sample);
    }

    void stepFrom(int from) {
        int next = from + 1;
        while (m_hasSteps && next < m_end && isNear(m_samples[next].color, m_samples[from].color))
            arrive(next++, from, Interpolation::Constant);
        if (m_hasSteps || next == m_end)
            arrive(next, from, Interpolation::Constant);
    }

    /// Each sample passed narrows the slopes that a line from here may have.
    void blendFrom(int from) {
        glm::vec4 lowest(std::numeric_limits<float>::lowest());
        glm::vec4 highest(std::numeric_limits<float>::max());
        for (int next = from + 1; next < m_end && glm::all(glm::lessThanEqual(lowest, highest)); ++next) {
            const float run = m_samples[next].position - m_samples[from].position;
            const glm::vec4 slope = (m_samples[next].color - m_samples[from].color) / run;
            if (slope == glm::clamp(slope, lowest, highest))
                arrive(next, from, Interpolation::Linear);
            lowest = glm::max(lowest, slope - m_tolerance / run);
            highest = glm::min(highest, slope + m_tolerance / run);
        }
    }

    Gradient stops() const {
        Gradient gradient;
        for (Arrival leaving = *m_arrivals[m_end]; leaving.from != start; leaving = *m_arrivals[leaving.from]) {
            const int index = leaving.from;
            const Arrival entering = *m_arrivals[index];
            const RampSample& sample = m_samples[index];
            RampStop stop{sample.position, {sample.color}, sample.color.a, leaving.by};
            // A band's edge lies between two samples, and the first band starts where the ramp does.
            if (m_hasSteps && leaving.by == Interpolation::Constant && entering.from == start)
                stop.position = 0.0f;
            else if (leaving.by == Interpolation::Constant && entering.by == Interpolation::Constant)
                stop.position = 0.5f * (sample.position + m_samples[index - 1].position);
            if (gradient.empty() && entering.by == Interpolation::Linear && entering.from != start)
                stop.interpolation = Interpolation::Linear;
            gradient.push_back(stop);
        }
        std::ranges::reverse(gradient);
        return gradient;
    }

    std::span<const RampSample> m_samples;
    int m_end; ///< Stands for "past the last sample".
    float m_tolerance;
    bool m_hasSteps;
    std::vector<std::optional<Arrival>> m_arrivals;
    std::queue<int> m_queue;
};

} // namespace

Gradient fitGradient(std::span<const RampSample> samples, float tolerance, FitShape shape) {
    return Fitter(samples, tolerance, shape).fit();
}

} // namespace toon
