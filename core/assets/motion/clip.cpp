#include "core/assets/motion/clip.h"

#include <algorithm>

namespace toon {

glm::vec4 Track::valueAt(float time) const {
    const auto key = [&](size_t index) { return values[blend == Cubic ? 3 * index + 1 : index]; };
    const auto next = size_t(std::ranges::upper_bound(times, time) - times.begin());
    if (next == 0 || next == times.size() || blend == Step)
        return key(next == 0 ? 0 : next - 1);

    const size_t last = next - 1;
    const float span = times[next] - times[last];
    const float t = (time - times[last]) / span;
    if (blend == Cubic) // The Hermite spline of glTF 2.0, appendix C.
        return glm::mix(key(last), key(next), t * t * (3.0f - 2.0f * t)) +
               span * t * (1.0f - t) * ((1.0f - t) * values[3 * last + 2] - t * values[3 * next]);
    if (property != Rotation)
        return glm::mix(key(last), key(next), t);
    const glm::quat turn = glm::slerp(toRotation(key(last)), toRotation(key(next)), t);
    return {turn.x, turn.y, turn.z, turn.w};
}

float Clip::wrapped(double time) const {
    if (duration <= 0.0f || (time >= 0.0 && time <= duration))
        return std::clamp(float(time), 0.0f, duration);
    return float(time - duration * std::floor(time / duration));
}

void Clip::apply(double time, std::vector<Transform>& bones, std::vector<float>& morphWeights) const {
    const float within = wrapped(time);
    for (const Track& track : tracks) {
        const glm::vec4 value = track.valueAt(within);
        switch (track.property) {
        case Track::Translation:
            bones[track.target].translation = value;
            break;
        case Track::Rotation:
            bones[track.target].rotation = toRotation(value);
            break;
        case Track::Scale:
            bones[track.target].scale = value;
            break;
        case Track::MorphWeight:
            morphWeights[track.target] = value.x;
            break;
        }
    }
}

} // namespace toon
