#pragma once

#include <QImage>

namespace toon {

/// The largest mipmap of the first surface, as RGBA8888. Throws InputError.
QImage decodeDds(const QByteArray& bytes, const QString& file);

} // namespace toon
