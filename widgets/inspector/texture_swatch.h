#pragma once

#include "core/assets/image_cache.h"
#include "widgets/controls/swatch.h"

#include <QFutureWatcher>

namespace toon {

/// A texture's thumbnail, which appears when the image has been decoded.
class TextureSwatch : public Swatch {
    Q_OBJECT

public:
    explicit TextureSwatch(ImageCache& images, QWidget* parent = nullptr);

    void setTexture(const TextureRef& texture);

private:
    void showImage();

    ImageCache& m_images;
    LoadingImage m_image;
    Channel m_channel = Channel::All;
    QFutureWatcher<DecodedImage> m_watcher;
};

} // namespace toon
