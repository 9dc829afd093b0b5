#pragma once

#include "core/assets/image_cache.h"
#include "core/base/progress.h"

namespace toon {

/// The progress of a load, and the images that it has decoded on the way. Those are for the loading thread alone.
class Loading : public Progress {
public:
    /// The share of the work that reading a model is taken to be. Its images are the rest.
    static constexpr float modelShare = 0.6f;

    /// `shareOfModel` runs from 0 to 1. Throws Cancelled.
    void reach(float shareOfModel) { report(modelShare * shareOfModel); }
    /// Starts decoding an image, and keeps it for as long as this object lives.
    LoadingImage image(const TextureRef& texture);
    /// Waits for every image. Throws Cancelled.
    void finishImages();
    const ImageCache& images() const { return m_images; }

private:
    ImageCache m_images;
    std::vector<LoadingImage> m_kept;
};

} // namespace toon
