#pragma once

#include <QImage>

namespace toon {

/// The same bytes in the window and on the command line. `quality` is QImageWriter's, where more packs less.
QByteArray writePng(const QImage& image, int quality = -1);

} // namespace toon
