#include "widgets/inspector/texture_swatch.h"

#include "core/assets/image.h"
#include "widgets/theme/theme.h"

namespace toon {

TextureSwatch::TextureSwatch(ImageCache& images, QWidget* parent) : Swatch(parent), m_images(images) {
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &TextureSwatch::showImage);
}

void TextureSwatch::setTexture(const TextureRef& texture) {
    const LoadingImage image = texture.isSet() ? m_images.load(texture) : nullptr;
    if (image == m_image && texture.channel == m_channel)
        return;
    m_image = image;
    m_channel = texture.channel;
    if (image && !image->isFinished())
        m_watcher.setFuture(*image);
    showImage();
}

void TextureSwatch::showImage() {
    constexpr int side = 48;
    if (!m_image || !m_image->isFinished())
        return setPicture({});
    const QImage pixels = m_image->result().pixels;
    if (pixels.isNull())
        return setPicture(theme::icon("warning").pixmap(side).toImage());
    QImage small = encodedAs(shrunkToFit(pixels, 2 * side), ColorSpace::Srgb).convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < small.height() && m_channel != Channel::All; ++y) {
        for (int x = 0; x < small.width(); ++x) {
            const QRgb texel = small.pixel(x, y);
            const int grey = std::array{qRed(texel), qGreen(texel), qBlue(texel), qAlpha(texel)}[int(m_channel) - 1];
            small.setPixel(x, y, qRgb(grey, grey, grey));
        }
    }
    setPicture(small.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace toon
