#include "core/export/model/gltf_clips.h"

#include "core/export/model/gltf_arrays.h"

#include <set>

namespace toon {
namespace {

size_t valuesPerKey(Track::Blend blend) {
    return blend == Track::Cubic ? 3 : 1;
}

/// The same motion in straight lines between other times.
Track resampled(const Track& track, const std::vector<float>& times) {
    return {track.property, track.target, track.blend == Track::Step ? Track::Step : Track::Linear, times,
            membersOf<std::vector<glm::vec4>>(times, [&](float time) { return track.valueAt(time); })};
}

/// glTF wants times that rise from 0 or later, turns of unit length, and two keys to a curve.
Track madeLegal(Track track) {
    for (size_t i = 1; i < track.times.size(); ++i)
        track.times[i] =
            std::max(track.times[i], std::nextafter(track.times[i - 1], std::numeric_limits<float>::max()));
    if (track.times.front() < 0.0f || track.times.size() == 1) {
        std::vector<float> times{std::max(track.times.front(), 0.0f)};
        std::ranges::copy_if(track.times, std::back_inserter(times), [&](float time) { return time > times.front(); });
        track = resampled(track, times);
    }
    const size_t step = valuesPerKey(track.blend);
    for (size_t i = step / 2; i < track.values.size() && track.property == Track::Rotation; i += step) {
        const glm::quat turn = toRotation(track.values[i]);
        track.values[i] = {turn.x, turn.y, turn.z, turn.w};
    }
    return track;
}

class ClipWriter {
public:
    ClipWriter(GltfFile& file, const Rig& rig) : m_file(file), m_rig(rig) {}

    /// With no channels if the clip moves nothing.
    Json write(const Clip& clip, const std::vector<LaidMesh>& meshes) {
        m_animation = {{"name", clip.name}};
        std::map<std::pair<Track::Property, int>, Track> tracks;
        for (const Track& track : clip.tracks)
            tracks[{track.property, track.target}] = madeLegal(track);
        for (const auto& [key, track] : tracks) {
            if (track.property == Track::Rotation)
                addChannel(track, track.target, addFloats(m_file, track.values));
            else if (track.property != Track::MorphWeight)
                addChannel(track, track.target,
                           addFloats(m_file, std::vector<glm::vec3>(track.values.begin(), track.values.end())));
        }
        for (const LaidMesh& mesh : meshes)
            addWeights(
                mesh, membersOf<std::vector<const Track*>>(mesh.targets, [&](const MorphTarget& target) {
                    return target.isMix ? nullptr : findIn(tracks, {Track::MorphWeight, target.morphs.front().target});
                }));
        return std::move(m_animation);
    }

private:
    /// One channel holds the weights of all a mesh's targets, of which those that stay still have no track.
    void addWeights(const LaidMesh& mesh, const std::vector<const Track*>& tracks) {
        const auto first = std::ranges::find_if(tracks, [](const Track* track) { return track != nullptr; });
        if (first == tracks.end())
            return;
        Track keys = **first;
        const auto hasOtherKeys = [&](const Track* track) {
            return track && (track->times != keys.times || track->blend != keys.blend);
        };
        if (std::ranges::any_of(tracks, hasOtherKeys)) {
            std::set<float> times;
            for (const Track* track : tracks)
                if (track)
                    times.insert(track->times.begin(), track->times.end());
            keys = resampled(keys, {times.begin(), times.end()});
        }

        std::vector<float> weights;
        for (size_t i = 0; i < keys.values.size(); ++i) {
            const bool isTangent = keys.blend == Track::Cubic && i % 3 != 1;
            for (size_t k = 0; k < tracks.size(); ++k) {
                if (tracks[k])
                    weights.push_back(keys.blend == Track::Cubic ? tracks[k]->values[i].x
                                                                 : tracks[k]->valueAt(keys.times[i]).x);
                else
                    weights.push_back(isTangent ? 0.0f : mesh.targets[k].restWeight(m_rig));
            }
        }
        addChannel(keys, mesh.node, addFloats(m_file, weights));
    }

    void addChannel(const Track& keys, int node, int values) {
        constexpr std::array paths{"translation", "rotation", "scale", "weights"};
        constexpr std::array blends{"LINEAR", "STEP", "CUBICSPLINE"};
        Json& samplers = m_animation["samplers"];
        samplers.push_back({{"input", timesOf(keys)}, {"output", values}, {"interpolation", blends.at(keys.blend)}});
        const size_t sampler = samplers.size() - 1;
        m_animation["channels"].push_back(
            {{"sampler", sampler}, {"target", {{"node", node}, {"path", paths.at(keys.property)}}}});
    }

    int timesOf(const Track& track) {
        const auto [known, isNew] = m_times.try_emplace(track.times);
        if (isNew) {
            known->second = addFloats(m_file, track.times);
            m_file.json()["accessors"].back().update({{"min", Json::array({toJson(track.times.front())})},
                                                      {"max", Json::array({toJson(track.times.back())})}});
        }
        return known->second;
    }

    GltfFile& m_file;
    const Rig& m_rig;
    Json m_animation;
    std::map<std::vector<float>, int> m_times;
};

} // namespace

void writeClips(GltfFile& file, const Rig& rig, const std::vector<LaidMesh>& meshes) {
    ClipWriter writer(file, rig);
    for (const Clip& clip : rig.clips)
        if (Json animation = writer.write(clip, meshes); animation.contains("channels"))
            file.json()["animations"].push_back(std::move(animation));
}

} // namespace toon
