#include "core/bake/paint/ink.h"

namespace toon {

Ink blendingInk(std::optional<float> value, float opacity) {
    return [=](int before, int original, float cover) {
        return int(std::lround(glm::mix(float(before), value ? *value * fullValue : float(original), cover * opacity)));
    };
}

Ink solidInk(std::optional<float> value) {
    return [blend = blendingInk(value, 1.0f)](int before, int original, float cover) {
        return blend(before, original, std::round(cover));
    };
}

float packedRowId(int row) {
    const int place = row % 2 == 0 ? row : (row + 4) % 8;
    return 0.02f + 0.125f * float(place); // Which gives row 4 the id of metal, 0.52.
}

float plainRowId(int row, int rowCount) {
    return (float(row) + 0.5f) / float(rowCount);
}

void layInk(QImage& map, Channel channel, const QImage& before, const QImage& original, Stroke& stroke,
            const Ink& ink) {
    for (const QRect& area : stroke.takeFresh()) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const TexelRow former(before, y, channel);
            const TexelRow first(original, y, channel);
            setTexels(map, {area.left(), y, area.width(), 1}, channel,
                      [&](int x, int) { return ink(former[x], first[x], stroke.coverAt(x, y)); });
        }
    }
}

} // namespace toon
