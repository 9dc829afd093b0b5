#include "core/document/edits/paint_target.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/map_image.h"
#include "core/bake/paint/ink.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/material/edits/material_edits.h"
#include "core/material/node_view.h"

namespace toon {
namespace {

constexpr int newMapSide = 1024;

struct LayerPlace {
    const char* nodeType;
    const char* pin;
    Channel channel;
    const char* stem;
};

const LayerPlace& placeOf(PaintLayer layer) {
    static constexpr std::array<LayerPlace, paintLayerCount> places{{
        {"face-shadow", "map", Channel::Alpha, "face-shadow"},
        {"light-map", "map", Channel::Red, "light-map"},
        {"light-map", "map", Channel::Green, "light-map"},
        {"light-map", "map", Channel::Blue, "light-map"},
        {"light-map", "map", Channel::Alpha, "light-map"},
        {"outline", "widthMap", Channel::Green, "line-width"},
    }};
    return places[size_t(layer)];
}

std::vector<std::pair<float, QString>> rowsOf(const ResolvedMaterial& material) {
    constexpr int packedRows = 8;
    const NodeView shade = findActive(material, "row-shade");
    const bool isPlain = shade.get<QString>("rows") == "plain";
    const int count = isPlain ? int(shade.get<float>("rowCount")) : packedRows;
    const Ramp ramp = shade.get<RampValue>("ramp").ramp;
    std::vector<std::pair<float, QString>> rows;
    for (int row = 0; row < count; ++row)
        rows.emplace_back(isPlain ? plainRowId(row, count) : packedRowId(row),
                          row < int(ramp.rows.size()) ? ramp.rows[row].name : QString());
    return rows;
}

void readFaceSettings(PaintTarget& target, const NodeView& node) {
    target.layout = node.get<QString>("laidOut") == "uvs" ? FaceLayout::Uvs : FaceLayout::Projected;
    target.isLitFromRight = node.get<bool>("mirrored");
    target.offset = node.get<float>("offset");
    target.unsetColor = glm::vec4(0.0f); // Red would override the shading everywhere.
    target.isGrey = !target.texture.isSet() || node.get<QString>("channels") == "grey";
    if (target.isGrey)
        target.channel = Channel::Red;
}

} // namespace

QString nodeTypeOf(PaintLayer layer) {
    return placeOf(layer).nodeType;
}

bool hasLayer(const ResolvedMaterial& material, PaintLayer layer) {
    return findActive(material, nodeTypeOf(layer)).find(placeOf(layer).pin).has_value();
}

QString PaintTarget::stem() const {
    return texture.isSet() ? stemWithoutDigest(texture.path) : placeOf(layer).stem;
}

MapPlacing PaintTarget::placing(const HeadFrame& head) const {
    return [head, isProjected = layout == FaceLayout::Projected, toImage = texture.transform.matrix(),
            uvSet = texture.usesSecondUvs ? &Vertex::uv2 : &Vertex::uv](const Vertex& vertex) {
        const glm::vec3 inHead = inHeadSpace(head, vertex.position);
        return glm::vec3(toImage * glm::vec3(isProjected ? projectedFaceUv(inHead) : vertex.*uvSet, 1.0f), inHead.z);
    };
}

QImage PaintTarget::blankMap() const {
    QImage map = makeImage({newMapSide, newMapSide}, QImage::Format_RGBA8888);
    map.fill(QColor::fromRgbF(unsetColor.r, unsetColor.g, unsetColor.b, unsetColor.a));
    return map;
}

TextureRef PaintTarget::embed(const QImage& map) const {
    return embeddedTexture(encodeMap(isGrey ? unpackChannel(map, channel, 16) : map), stem(), "png");
}

std::optional<PaintTarget> findPaintTarget(const Document& document, PaintLayer layer) {
    const LayerPlace& place = placeOf(layer);
    const auto current = document.resolved(document.currentMaterial());
    if (!hasLayer(*current, layer))
        return std::nullopt;
    const NodeView node = findActive(*current, place.nodeType);
    PaintTarget target{layer, node.get<TextureRef>(place.pin),
                       current->definition(*node.node)->input(place.pin)->unsetColor, place.channel};
    if (layer == PaintLayer::FaceShadow)
        readFaceSettings(target, node);
    if (layer == PaintLayer::MaterialId)
        target.rows = rowsOf(*current);
    if (target.texture.channel != Channel::All) {
        target.channel = target.texture.channel;
        target.isGrey = false;
    }

    for (const MaterialId id : document.contents().usedMaterials()) {
        const auto material = document.resolved(id);
        const NodeView twin = findActive(*material, place.nodeType);
        const bool sharesMap =
            twin && target.texture.isSet() && twin.get<TextureRef>(place.pin).path == target.texture.path;
        if (!twin || (id != document.currentMaterial() && !sharesMap))
            continue;
        target.pins.push_back({id, {twin.node->id, place.pin}});
        for (int slot = 0; slot < int(document.state().slots.size()); ++slot)
            if (document.state().slots[slot] == id)
                target.slots.insert(slot);
    }
    return target;
}

void edits::setPaintedMap(Document& document, const PaintTarget& target, const TextureRef& image, const QString& text,
                          Gesture gesture) {
    const auto change = [&](EditState& state) {
        for (const auto& [id, address] : target.pins) {
            const auto resolved = state.materials.contains(id) ? document.resolved(id) : nullptr;
            const Node* node = resolved ? resolved->graph.find(address.node) : nullptr;
            if (!node)
                continue;
            Material material = *state.materials.at(id);
            auto texture = NodeView{*resolved, node}.get<TextureRef>(address.pin);
            const bool isFirstFaceMap = target.layer == PaintLayer::FaceShadow && !texture.isSet();
            texture.path = image.path;
            texture.embedded = image.embedded;
            texture.mayBeMissing = false;
            for (const auto& [pin, value] :
                 isFirstFaceMap ? faceMapPins(texture, target.layout) : Parameters{{address.pin, texture}})
                toon::setPin(material, *resolved, {address.node, pin}, value);
            state.materials[id] = std::move(material);
        }
    };
    document.edit(text, change, gesture);
}

} // namespace toon
