#include "widgets/graph/canvas_layout.h"

#include "core/base/lookup.h"
#include "core/base/names.h"
#include "widgets/theme/node_categories.h"
#include "widgets/theme/theme.h"

#include <QObject>
#include <QPainterPathStroker>

namespace toon {
namespace {

constexpr qreal rowHeight = 20.0;

QColor colorOfType(ValueType type) {
    static const std::array<QColor, 6> colors{QColor(0xa9, 0xb4, 0xc2), QColor(0x7d, 0xd8, 0x8a),
                                              QColor(0x7f, 0xa8, 0xff), QColor(0xe0, 0x8a, 0xe8),
                                              QColor(0xf5, 0xd0, 0x5a), QColor(0xf2, 0xf2, 0xf2)};
    return colors.at(size_t(type));
}

QColor tintOf(const NodeDefinition& definition) {
    return definition.isPass() ? QColor(0x22, 0x23, 0x29) : theme::categoryTint(definition.category);
}

PinSpot inputSpot(const ResolvedMaterial& material, const Node& node, const InputPin& pin) {
    PinSpot spot{pin.name,
                 pin.label,
                 false,
                 {},
                 colorOfType(pin.type),
                 node.link(pin.name) != nullptr,
                 node.parameter(pin.name) != nullptr};
    spot.help = (valueTypeNames[int(pin.type)] + '\n' + pin.help).trimmed();
    if (spot.isParameter)
        spot.help += '\n' + QObject::tr("Parameter: %1").arg(node.parameter(pin.name)->name);
    if (spot.isLinked)
        return spot;
    const Value value = material.value(node, pin);
    QStringList numbers;
    for (int i = 0; i < widthOf(value); ++i)
        numbers << QString::number(shaderValue(value)[i], 'g', 3);
    if (!pin.sourceName().isEmpty() && !node.inputs.contains(pin.name))
        spot.valueText = labelFor(pin.sourceName()).toLower();
    else if (const auto* color = std::get_if<Color>(&value))
        spot.valueColor = *color;
    else
        spot.valueText = numbers.join(", ");
    return spot;
}

/// An unknown node still shows the pins that are wired, so that its place in the graph is plain.
void addWiredPins(const Graph& graph, const Node& node, NodeBox& box) {
    for (const Node& other : graph.nodes)
        for (const auto& [name, input] : other.inputs)
            if (const auto* link = std::get_if<Link>(&input);
                link && link->node == node.id && !box.pin(link->output, true))
                box.pins.push_back({link->output, link->output, true, {}, theme::faintText});
    for (const auto& [name, input] : node.inputs)
        if (node.link(name))
            box.pins.push_back({name, name, false, {}, theme::faintText, true});
}

NodeBox boxOf(const ResolvedMaterial& material, const Node& node) {
    const NodeDefinition* definition = material.definition(node);
    NodeBox box{node.id, material.title(node), {}, NodeBox::Unknown, {}, theme::border};
    if (definition) {
        box.help = definition->help;
        box.kind = node.type == rerouteType  ? NodeBox::Reroute
                   : material.isActive(node) ? NodeBox::Normal
                                             : NodeBox::Off;
        if (box.kind == NodeBox::Off)
            box.title = (material.isEnabled(node) ? QObject::tr("%1 (unset)") : QObject::tr("%1 (off)")).arg(box.title);
        box.tint = tintOf(*definition);
        for (const OutputPin& pin : definition->outputs)
            if (!definition->isPass())
                box.pins.push_back({.name = pin.name,
                                    .label = labelFor(pin.name),
                                    .isOutput = true,
                                    .color = colorOfType(pin.type),
                                    .help = valueTypeNames[int(pin.type)]});
        for (const InputPin& pin : definition->inputs)
            if (pin.acceptsLinks() && (node.link(pin.name) || material.isUsed(node, pin)))
                box.pins.push_back(inputSpot(material, node, pin));
    } else {
        addWiredPins(material.graph, node, box);
    }

    const bool isReroute = box.kind == NodeBox::Reroute;
    const QSizeF size = isReroute ? QSizeF(44.0, 18.0)
                                  : QSizeF(CanvasLayout::nodeWidth,
                                           CanvasLayout::headerHeight + rowHeight * qreal(box.pins.size()) + 8.0);
    box.rect = {toPoint(node.position), size};
    for (size_t row = 0; row < box.pins.size(); ++row)
        box.pins[row].offset = {box.pins[row].isOutput ? size.width() : 0.0,
                                isReroute ? size.height() / 2.0
                                          : CanvasLayout::headerHeight + 4.0 + rowHeight * (qreal(row) + 0.5)};
    return box;
}

template <typename Test>
std::optional<int> lastWhere(const std::vector<QRectF>& frames, const Test& test) {
    for (int i = int(frames.size()) - 1; i >= 0; --i)
        if (test(frames[i]))
            return i;
    return std::nullopt;
}

} // namespace

const PinSpot* NodeBox::pin(const QString& name, bool isOutput) const {
    const auto found =
        std::ranges::find_if(pins, [&](const PinSpot& each) { return each.name == name && each.isOutput == isOutput; });
    return found == pins.end() ? nullptr : &*found;
}

CanvasLayout::CanvasLayout(const ResolvedMaterial& material) {
    QHash<QString, size_t> indices;
    for (const Node& each : material.graph.nodes) {
        indices.insert(each.id, nodes.size());
        nodes.push_back(boxOf(material, each));
    }
    for (size_t i = 0; i < nodes.size(); ++i) {
        for (const PinSpot& input : nodes[i].pins) {
            const Link* link = input.isOutput ? nullptr : material.graph.nodes[i].link(input.name);
            if (!link || !indices.contains(link->node))
                continue;
            NodeBox& source = nodes[indices.value(link->node)];
            if (const PinSpot* output = source.pin(link->output, true)) {
                source.pins[output - source.pins.data()].isLinked = true;
                wires.push_back({{&source, output}, {&nodes[i], &input}});
            }
        }
    }
    for (const Comment& comment : material.graph.comments) {
        comments.emplace_back(toPoint(comment.position), toPoint(comment.position + comment.size));
        commentTexts << comment.text;
    }
}

const NodeBox* CanvasLayout::node(const QString& id) const {
    return findBy(nodes, &NodeBox::id, id);
}

const NodeBox* CanvasLayout::nodeAt(QPointF point) const {
    const auto found =
        std::find_if(nodes.rbegin(), nodes.rend(), [&](const NodeBox& box) { return box.rect.contains(point); });
    return found == nodes.rend() ? nullptr : &*found;
}

std::optional<PinRef> CanvasLayout::pinAt(QPointF point, qreal reach) const {
    std::optional<PinRef> nearest;
    for (const NodeBox& box : nodes) {
        if (!box.rect.adjusted(-reach, 0.0, reach, 0.0).contains(point))
            continue;
        for (const PinSpot& pin : box.pins) {
            if (const qreal distance = QLineF(PinRef{&box, &pin}.center(), point).length(); distance <= reach) {
                reach = distance;
                nearest = {&box, &pin};
            }
        }
    }
    return nearest;
}

const Wire* CanvasLayout::wireAt(QPointF point) const {
    QPainterPathStroker stroker;
    stroker.setWidth(12.0);
    for (const Wire& wire : wires)
        if (const QPainterPath path = wirePath(wire.from.center(), wire.to.center());
            path.controlPointRect().adjusted(-6.0, -6.0, 6.0, 6.0).contains(point) &&
            stroker.createStroke(path).contains(point))
            return &wire;
    return nullptr;
}

std::optional<int> CanvasLayout::commentTitleAt(QPointF point) const {
    return lastWhere(comments, [&](const QRectF& frame) {
        return frame.contains(point) && point.y() < frame.top() + commentTitleHeight;
    });
}

std::optional<int> CanvasLayout::commentGripAt(QPointF point) const {
    return lastWhere(comments,
                     [&](const QRectF& frame) { return (frame.bottomRight() - point).manhattanLength() < 24.0; });
}

QRectF CanvasLayout::bounds(const NodeIds& ids) const {
    QRectF all;
    for (const NodeBox& box : nodes)
        if (ids.empty() || ids.contains(box.id))
            all |= box.rect;
    if (ids.empty())
        for (const QRectF& frame : comments)
            all |= frame;
    return all;
}

QPainterPath wirePath(QPointF output, QPointF input) {
    const QPointF pull(std::clamp(0.5 * std::abs(input.x() - output.x()), 24.0, 160.0), 0.0);
    QPainterPath path(output);
    path.cubicTo(output + pull, input - pull, input);
    return path;
}

} // namespace toon
