#pragma once

#include "core/material/ramps/ramp.h"
#include "core/material/texture_ref.h"

#include <QImage>

namespace toon {

constexpr int largestImageSide = 16384;

inline const QStringList imageSuffixes{"png", "jpg",  "jpeg", "tga",  "bmp", "psd",
                                       "dds", "webp", "tif",  "tiff", "exr", "gif"};

/// Decodes by content into RGBA8888, RGBA64 or RGBA16FPx4, never premultiplied. The last holds linear values, which
/// no colour space applies to. Throws InputError that names `file`.
QImage decodeImage(const QByteArray& bytes, const QString& file);
/// Turns an image of linear floats into one of whole numbers, clipped, that reads the same in `colorSpace`. Any other
/// is returned as it is.
QImage encodedAs(const QImage& image, ColorSpace colorSpace);

/// For decoders. Throws InputError unless the size is within the limit.
void checkImageSize(QSize size, const QString& file);
/// Uninitialised. Throws std::bad_alloc where QImage would be null.
QImage makeImage(QSize size, QImage::Format format);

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
