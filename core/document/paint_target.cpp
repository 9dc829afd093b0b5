#include "core/document/paint_target.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/map_image.h"
#include "core/bake/paint/ink.h"
#include "core/base/paths.h"
#include "core/document/edits.h"
#include "core/material/material_edits.h"

#include <QRegularExpression>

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

const Node* findActive(const ResolvedMaterial& material, const QString& type) {
    for (const Node& node : material.graph.nodes)
        if (node.type == type && material.definition(node) && material.isActive(node))
            return &node;
    return nullptr;
}

template <typename T>
T setting(const ResolvedMaterial& material, const Node& node, const QString& pin) {
    const Value value = edits::pinValue(material, {node.id, pin}).value_or(T());
    return std::holds_alternative<T>(value) ? std::get<T>(value) : T();
}

std::vector<std::pair<float, QString>> rowsOf(const ResolvedMaterial& material) {
    constexpr int packedRows = 8;
    const Node* shade = findActive(material, "row-shade");
    const bool isPlain = shade && setting<QString>(material, *shade, "rows") == "plain";
    const int count = isPlain ? int(setting<float>(material, *shade, "rowCount")) : packedRows;
    const Ramp ramp = shade ? setting<RampValue>(material, *shade, "ramp").ramp : Ramp();
    std::vector<std::pair<float, QString>> rows;
    for (int row = 0; row < count; ++row)
        rows.emplace_back(isPlain ? plainRowId(row, count) : packedRowId(row),
                          row < int(ramp.rows.size()) ? ramp.rows[row].name : QString());
    return rows;
}

void readFaceSettings(PaintTarget& target, const ResolvedMaterial& material, const Node& node) {
    target.layout = setting<QString>(material, node, "laidOut") == "uvs" ? FaceLayout::Uvs : FaceLayout::Projected;
    target.isLitFromRight = setting<bool>(material, node, "mirrored");
    target.offset = setting<float>(material, node, "offset");
    target.unsetColor = glm::vec4(0.0f); // Red would override the shading everywhere.
    target.isGrey = !target.texture.isSet() || setting<QString>(material, node, "channels") == "grey";
    if (target.isGrey)
        target.channel = Channel::Red;
}

} // namespace

QString nodeTypeOf(PaintLayer layer) {
    return placeOf(layer).nodeType;
}

bool hasLayer(const ResolvedMaterial& material, PaintLayer layer) {
    const Node* node = findActive(material, nodeTypeOf(layer));
    return node && material.definition(*node)->input(placeOf(layer).pin);
}

QString PaintTarget::stem() const {
    static const QRegularExpression digest("-[0-9a-f]{8}$");
    return texture.isSet() ? stemOf(texture.path).remove(digest) : placeOf(layer).stem;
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
    const Node& node = *findActive(*current, place.nodeType);
    PaintTarget target{layer, setting<TextureRef>(*current, node, place.pin),
                       current->definition(node)->input(place.pin)->unsetColor, place.channel};
    if (layer == PaintLayer::FaceShadow)
        readFaceSettings(target, *current, node);
    if (layer == PaintLayer::MaterialId)
        target.rows = rowsOf(*current);
    if (target.texture.channel != Channel::All) {
        target.channel = target.texture.channel;
        target.isGrey = false;
    }

    for (const MaterialId id : document.contents().usedMaterials()) {
        const auto material = document.resolved(id);
        const Node* twin = findActive(*material, place.nodeType);
        const bool sharesMap = twin && target.texture.isSet() &&
                               setting<TextureRef>(*material, *twin, place.pin).path == target.texture.path;
        if (!twin || (id != document.currentMaterial() && !sharesMap))
            continue;
        target.pins.push_back({id, {twin->id, place.pin}});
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
            const auto set = [&, nodeId = node->id](const QString& pin, const Value& value) {
                toon::setPin(material, *resolved, {nodeId, pin}, value);
            };
            auto texture = setting<TextureRef>(*resolved, *node, address.pin);
            if (target.layer == PaintLayer::FaceShadow && !texture.isSet()) {
                set("channels", QString("grey"));
                set("laidOut", QString(target.layout == FaceLayout::Uvs ? "uvs" : "projected"));
                if (target.layout == FaceLayout::Projected)
                    texture.sampling.wrapU = texture.sampling.wrapV = Wrap::Clamp;
            }
            texture.path = image.path;
            texture.embedded = image.embedded;
            texture.mayBeMissing = false;
            set(address.pin, texture);
            state.materials[id] = std::move(material);
        }
    };
    document.edit(text, change, gesture);
}

} // namespace toon
