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

/// As a PNG, with the quickest compression: the usual one takes longer than most bakes.
QByteArray encodeMap(const QImage& map);

/// The texel that a UV falls in, where the image repeats.
glm::ivec2 texelAt(glm::vec2 uv, QSize size);

} // namespace toon
