#include "core/assets/gltf/gltf_animations.h"

#include "core/assets/gltf/gltf_accessor.h"
#include "core/assets/gltf/gltf_file.h"

namespace toon {
namespace {

void readChannel(const GltfFile& file, const JsonReader& sampler, Track::Property property,
                 const std::vector<int>& targets, Clip& clip, ModelBuilder& builder) {
    static const QStringList blendNames{"LINEAR", "STEP", "CUBICSPLINE"};
    const auto blend = sampler.choice<Track::Blend>("interpolation", blendNames);
    const GltfAccessor times(file, sampler["input"]);
    const GltfAccessor values(file, sampler["output"]);
    const size_t valueCount = times.size() * (blend == Track::Cubic ? 3 : 1);
    if (!times.isMostlyStored())
        sampler.fail("its times have no data");
    if (values.size() < valueCount * targets.size())
        sampler.fail("has fewer values than times");

    // A key of morph weights holds one for each target in turn.
    for (size_t target = 0; target < targets.size(); ++target) {
        Track track{property, targets[target], blend};
        for (size_t i = 0; i < times.size(); ++i)
            track.times.push_back(times.vector(i).x);
        for (size_t i = 0; i < valueCount; ++i)
            track.values.push_back(values.vector(i * targets.size() + target));
        builder.addTrack(clip, std::move(track));
    }
}

/// Before any are read, since many channels may share one accessor.
void checkKeyCount(const JsonReader& root, const ModelBuilder& builder) {
    size_t keys = 0;
    for (const JsonReader& animation : root.items("animations")) {
        for (const JsonReader& channel : animation.items("channels")) {
            const JsonReader sampler = animation["samplers"].at(channel["sampler"].as<int>());
            keys += size_t(std::max(root["accessors"].at(sampler["output"].as<int>())["count"].as<int>(), 0));
            builder.checkCount(keys, ModelBuilder::mostKeys, "animation keys");
        }
    }
}

} // namespace

void readGltfAnimations(const GltfFile& file, const GltfNodes& nodes, ModelBuilder& builder) {
    static const QStringList propertyNames{"translation", "rotation", "scale", "weights"};
    checkKeyCount(file.reader(), builder);
    for (const JsonReader& animation : file.reader().items("animations")) {
        builder.loading().reach(0.8f);
        Clip clip{animation.get<QString>("name")};
        for (const JsonReader& channel : animation.items("channels")) {
            const JsonReader target = channel["target"];
            const auto property = propertyNames.indexOf(target["path"].as<QString>());
            const GltfBinding* node = nodes.find(target.get("node", -1));
            if (node && property >= 0)
                readChannel(file, animation["samplers"].at(channel["sampler"].as<int>()), Track::Property(property),
                            property == Track::MorphWeight ? node->morphs : std::vector{node->bone}, clip, builder);
        }
        builder.rig().clips.push_back(std::move(clip));
    }
}

} // namespace toon
