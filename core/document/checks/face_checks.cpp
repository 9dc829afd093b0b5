#include "core/assets/image.h"
#include "core/bake/face_shape.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/checks/checks.h"

namespace toon::checks {
namespace {

constexpr int seededSide = 512;

QImage imageOf(const CheckedMaterial& material, const TextureRef& texture) {
    const std::vector<Sampler>& samplers = material.prepared->program->samplers;
    for (size_t i = 0; i < samplers.size(); ++i)
        if (samplers[i].texture.path == texture.path)
            return material.prepared->images[i]->result().pixels;
    return {};
}

/// "grey" or "packed", by whether red or alpha holds the gradient; empty if that is not clear.
QString channelsOf(const QImage& image) {
    const QImage small = shrunkToFit(image, 128).convertToFormat(QImage::Format_RGBA8888);
    const auto isBetween = [](int value) { return value > 8 && value < 247; };
    int inRed = 0;
    int inAlpha = 0;
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            inRed += isBetween(qRed(small.pixel(x, y)));
            inAlpha += isBetween(qAlpha(small.pixel(x, y)));
        }
    }
    return inRed > 4 * inAlpha ? "grey" : inAlpha > 4 * inRed ? "packed" : "";
}

FaceLayout fittingLayout(const CheckSubject& subject, const std::set<int>& slots, MeshMeasures::Known& known) {
    if (const auto* found = findIn(known.faceLayouts, slots); found && found->first == subject.head)
        return found->second;
    return (known.faceLayouts[slots] = {subject.head, bestFaceLayout(*subject.model, slots, subject.head)}).second;
}

Fix seedingProjectedMap(const CheckSubject& subject, const CheckedMaterial& checked, const QString& node) {
    return {
        Document::tr("Bake a Projected Face Map"), [model = subject.model, head = subject.head, slots = checked.slots,
                                                    node](Material& material, const ResolvedMaterial& resolved) {
            const QImage map = seedFaceMap(*model, slots, head, FaceLayout::Projected, seededSide);
            Parameters pins = faceMapPins(embeddedTexture(encodeMap(map), "face-shadow", "png"), FaceLayout::Projected);
            pins["mirrored"] = false;
            for (const auto& [pin, value] : pins)
                setPin(material, resolved, {node, pin}, value);
        }};
}

} // namespace

Findings faceChannels(const CheckSubject& subject) {
    Findings findings;
    forEachNode(subject, "face-shadow", [&](const CheckedMaterial& material, const Node& node) {
        const auto map = valueOf<TextureRef>(material, node, "map");
        const QImage image = map.isSet() ? imageOf(material, map) : QImage();
        const QString held = image.isNull() ? "" : map.channel == Channel::All ? channelsOf(image) : "grey";
        const auto read = valueOf<QString>(material, node, "channels");
        if (!held.isEmpty() && held != read)
            findings.push_back(
                finding(material, node, "reads the " + held + " face map " + fileNameOf(map.path) + " as " + read,
                        settingPin(held == "grey" ? Document::tr("Read as Grey") : Document::tr("Read as Packed"),
                                   {node.id, "channels"}, held)));
    });
    return findings;
}

Findings faceLayouts(const CheckSubject& subject, MeshMeasures::Known& known) {
    Findings findings;
    forEachNode(subject, "face-shadow", [&](const CheckedMaterial& material, const Node& node) {
        const auto map = valueOf<TextureRef>(material, node, "map");
        const bool isOnFirstUvs = valueOf<QString>(material, node, "laidOut") == "uvs" && !map.usesSecondUvs &&
                                  map.transform == UvTransform() && !node.link("uv");
        if (map.isSet() && isOnFirstUvs && fittingLayout(subject, material.slots, known) != FaceLayout::Uvs)
            findings.push_back(finding(material, node,
                                       "lays its face map on UVs that are not symmetrical about u = 0.5, so light from "
                                       "one side reads the wrong texels",
                                       seedingProjectedMap(subject, material, node.id)));
    });
    return findings;
}

} // namespace toon::checks
