#pragma once

#include "core/material/ramp.h"

#include <QImage>

namespace toon {

constexpr int largestImageSide = 16384;

/// Decodes by content into RGBA8888 or RGBA64, never premultiplied. Throws InputError that names `file`.
QImage decodeImage(const QByteArray& bytes, const QString& file);
/// Of an image that decodeImage() made.
bool isOpaque(const QImage& image);
/// By picking pixels, since filtering would premultiply, and erase packed channels where alpha is 0.
QImage shrunkToFit(const QImage& image, int largestSide);
/// "png" or "jpg" for those formats, which every engine reads; else empty.
QString portableImageSuffix(const QByteArray& bytes);

QByteArray encodePng(const QImage& image);

/// The text key that marks a ramp image whose lower half holds the cool variants.
constexpr const char* coolRowsKey = "Toonsmith cool rows";

/// One row of pixels per baked row, in 8 or 16 bits a channel. Colours above 1 are clipped.
QImage rampImage(const RampTexels& ramp, int bitsPerChannel = 8);

} // namespace toon
