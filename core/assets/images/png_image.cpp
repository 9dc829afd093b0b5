#include "core/assets/images/png_image.h"

#include <QBuffer>
#include <QColorSpace>

namespace toon {

QByteArray writePng(const QImage& image, int quality) {
    // An image takes the screen's resolution. Changing that on a view of the pixels does not copy them.
    constexpr int dotsPerMetre = 3937;
    QImage view(const_cast<uchar*>(image.constBits()), image.width(), image.height(), image.bytesPerLine(),
                image.format());
    view.setDotsPerMeterX(dotsPerMetre);
    view.setDotsPerMeterY(dotsPerMetre);
    view.setColorTable(image.colorTable());
    view.setColorSpace(image.colorSpace());
    for (const QString& key : image.textKeys())
        view.setText(key, image.text(key));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    view.save(&buffer, "png", quality);
    return buffer.data();
}

} // namespace toon
