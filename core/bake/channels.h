#pragma once

#include "core/base/progress.h"
#include "core/material/texture_ref.h"

#include <QImage>
#include <QStringList>

#include <array>
#include <span>

namespace toon {

inline const QStringList channelNames{"red", "green", "blue", "alpha"};

/// One channel of an image or, with no image, a constant.
struct ChannelSource {
    float constant = 0.0f; ///< From 0 to 1.
    QImage image;
    Channel channel = Channel::Red;
    QString file; ///< Names the image in messages.
};

/// 8 or 16.
int bitsPerChannel(const QImage& image);

/// Reads one channel of an image as 16-bit values, without converting the whole of it. Any thread may use it.
class ChannelRows {
public:
    ChannelRows(const QImage& image, Channel channel);

    /// `values` is as long as the image is wide.
    void read(int y, std::span<quint16> values) const;

private:
    QImage m_image;
    int m_channel; ///< From 0 for red.
};

/// One channel as it is stored, in grey of 8 or 16 bits.
QImage unpackChannel(const QImage& image, Channel channel, int bits);

/// Red, green, blue and alpha, never premultiplied. `size` may be empty if there is an image to take it from. Throws
/// InputError if the sizes differ or there is none, and Cancelled.
QImage packChannels(const std::array<ChannelSource, 4>& sources, QSize size, int bits, Progress& progress);

} // namespace toon
