#include "widgets/paint/map_pictures.h"

#include "core/bake/base_map.h"
#include "core/bake/face_masks.h"
#include "core/bake/paint/map_texels.h"

namespace toon {
namespace {

constexpr int underlaySide = 768;

QImage colorsOf(const Model& model, const SurfaceTexels& texels, const std::map<int, BaseMap>& bases) {
    QImage colors(texels.size, QImage::Format_RGB32);
    colors.fill(QColor(0x90, 0x93, 0x9c));
    for (const auto& [slot, base] : bases) {
        const QImage image = base.decoded().pixels;
        const auto colorAt = [&, &map = base](const SurfacePoint& point) {
            const glm::ivec2 texel = map.texelUnder(model, point, image.size());
            return image.pixel(texel.x, texel.y) | qRgb(0, 0, 0);
        };
        auto* const pixels = reinterpret_cast<QRgb*>(colors.bits());
        for (const MeshPart& part : model.parts)
            for (size_t i = 0; part.slot == slot && i < texels.points.size(); ++i)
                if (const SurfacePoint& point = texels.points[i]; point && point.firstIndex >= part.firstIndex &&
                                                                  point.firstIndex < part.firstIndex + part.indexCount)
                    pixels[i] = image.isNull() ? qRgb(255, 255, 255) : colorAt(point);
    }
    return colors;
}

QList<QLineF> edgesOf(const Model& model, const std::set<int>& slots, const MapPlacing& placing, FaceLayout layout) {
    QList<QLineF> edges;
    for (const MeshPart& part : model.parts) {
        const std::span<const uint32_t> indices = model.indicesOf(part);
        for (size_t first = 0; slots.contains(part.slot) && first < indices.size(); first += 3) {
            const auto corner = [&](int k) { return placing(model.vertices[indices[first + k]]); };
            const glm::mat3 placed(corner(0), corner(1), corner(2));
            const glm::vec3 middle = placed * glm::vec3(1.0f / 3.0f);
            if (layout == FaceLayout::Projected && middle.z < 0.0f)
                continue;
            const glm::vec2 tile = layout == FaceLayout::Uvs ? glm::floor(glm::vec2(middle)) : glm::vec2(0.0f);
            const auto point = [&](int k) { return QPointF(placed[k].x - tile.x, placed[k].y - tile.y); };
            edges << QLineF(point(0), point(1)) << QLineF(point(1), point(2)) << QLineF(point(2), point(0));
        }
    }
    return edges;
}

} // namespace

Tone faceTone(float step, int maskCount) {
    return [edge = leastLitAt(step, maskCount)](int value) {
        return value >= edge ? qRgb(255, 255, 255) : qRgb(0x7c, 0x74, 0xa4);
    };
}

QColor rowColor(int row) {
    return row == 0 ? QColor(Qt::white) : QColor::fromHsv(row * 137 % 360, 140, 245);
}

Tone toneOf(const PaintTarget& target, const PaintSettings& settings) {
    if (target.layer == PaintLayer::FaceShadow)
        return faceTone(settings.step(), settings.maskCount);
    std::array<QRgb, 256> tones{};
    for (int value = 0; value < 256; ++value) {
        const auto nearest = std::ranges::min_element(
            target.rows, {}, [value](const auto& row) { return std::abs(row.first - float(value) / 255.0f); });
        tones[value] =
            target.rows.empty() ? qRgb(value, value, value) : rowColor(int(nearest - target.rows.begin())).rgb();
    }
    return [tones](int value) { return tones[value / 257]; };
}

QImage pictureOfMap(const QImage& map, Channel channel, const Tone& tone, const QRectF& part, QSize size) {
    const auto texelOf = [](int pixel, int pixels, qreal from, qreal span, int texels) {
        return std::clamp(int((from + span * (pixel + 0.5) / pixels) * texels), 0, texels - 1);
    };
    std::vector<int> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = texelOf(x, size.width(), part.left(), part.width(), map.width());
    QImage picture(size, QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        const TexelRow row(map, texelOf(y, size.height(), part.top(), part.height(), map.height()), channel);
        std::ranges::transform(columns, reinterpret_cast<QRgb*>(picture.scanLine(y)),
                               [&](int column) { return tone(row[column]); });
    }
    return picture;
}

std::function<Underlay()> underlayMaker(const PaintStudio& studio) {
    Session& session = studio.session();
    const EditState& state = session.document().state();
    const std::set<int> slots = studio.solidSlots();
    std::map<int, BaseMap> bases;
    for (const int slot : slots)
        bases[slot] = {*session.document().resolved(state.slots[slot]), session.scene().images()};
    return [model = state.model, slots, bases, target = *studio.target(), head = session.scene().restHead()] {
        const QSize size(underlaySide, underlaySide);
        const SurfaceTexels texels = target.layout == FaceLayout::Uvs
                                         ? uvTexels(*model, slots, size, target.texture)
                                         : projectedTexels(*model, slots, size, target.placing(head));
        return Underlay{colorsOf(*model, texels, bases), edgesOf(*model, slots, target.placing(head), target.layout)};
    };
}

} // namespace toon
