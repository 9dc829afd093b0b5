#pragma once

#include <QImage>

namespace toon {

/// As RGBA16FPx4, with its linear values as they are. Throws InputError.
QImage decodeExr(const QByteArray& bytes, const QString& file);

} // namespace toon
