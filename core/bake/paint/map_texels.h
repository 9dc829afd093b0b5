#pragma once

#include "core/material/texture_ref.h"

#include <QImage>

/// One channel of a map that is being painted: RGBA8888 or RGBA64, never premultiplied. Values have 16 bits in both.
namespace toon {

constexpr int fullValue = 0xffff;

/// Where a channel's value is among a scan line's.
inline int channelOffset(int x, Channel channel) {
    return 4 * x + std::max(0, int(channel) - int(Channel::Red));
}

/// Reads along one row, without asking the image anew for each texel.
class TexelRow {
public:
    TexelRow(const QImage& map, int y, Channel channel)
        : m_line(map.constScanLine(y)), m_isDeep(map.depth() == 64), m_channel(channel) {}

    int operator[](int x) const {
        const int offset = channelOffset(x, m_channel);
        return m_isDeep ? reinterpret_cast<const quint16*>(m_line)[offset] : 257 * m_line[offset];
    }

private:
    const uchar* m_line;
    bool m_isDeep;
    Channel m_channel;
};

inline int texelValue(const QImage& map, int x, int y, Channel channel) {
    return TexelRow(map, y, channel)[x];
}

/// Sets the channel to `valueAt(x, y)` throughout `area`.
template <typename ValueAt>
void setTexels(QImage& map, const QRect& area, Channel channel, const ValueAt& valueAt) {
    const bool isDeep = map.depth() == 64;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        uchar* const line = map.scanLine(y);
        for (int x = area.left(); x <= area.right(); ++x) {
            if (const int value = valueAt(x, y); isDeep)
                reinterpret_cast<quint16*>(line)[channelOffset(x, channel)] = quint16(value);
            else
                line[channelOffset(x, channel)] = uchar((value + 128) / 257);
        }
    }
}

/// The map with one channel taken from the red of `source`, at the greater size and depth of the two. An enlarged
/// source is filtered only if `mayBlend`.
QImage withChannel(const QImage& map, Channel channel, const QImage& source, bool mayBlend = true);

} // namespace toon
