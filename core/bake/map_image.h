#pragma once

#include "core/bake/surface_texels.h"

#include <QImage>

/// What the bakers of images share.
namespace toon {

/// Throws InputError, which names both, unless the two images are of one size.
void checkSameSize(QSize size, const QString& file, QSize otherSize, const QString& otherFile);

/// Gives every texel that `texels` leaves empty the value of the nearest that it covers, so that neither filtering
/// nor mipmaps read a background. The image has a whole number of bytes a texel.
void padMap(QImage& map, SurfaceTexels texels);

/// Like decodeImage(), but a PNG stays in the format that it is stored in, since widening a grey one takes longer than
/// decoding it. Throws InputError.
QImage readMap(const QString& path);

/// As a PNG, in a fraction of the time that encodePng() takes, which is longer than most bakes. The file is larger.
QByteArray encodeMap(const QImage& map);

/// The texel that a UV falls in.
glm::ivec2 texelAt(glm::vec2 uv, QSize size, const Sampling& sampling = {});

} // namespace toon
