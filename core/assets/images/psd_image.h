#pragma once

#include <QImage>

namespace toon {

/// The flattened picture of an RGB or greyscale Photoshop file, as RGBA8888 or RGBA64. Throws InputError.
QImage decodePsd(const QByteArray& bytes, const QString& file);

} // namespace toon
