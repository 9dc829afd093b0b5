#pragma once

#include "core/assets/image_cache.h"

#include <atomic>

namespace toon {

/// Thrown out of a load that is no longer wanted.
class Cancelled : public std::exception {};

/// What a load shares with whoever waits for it: how far it has come, whether it is still wanted, and the images
/// that it has decoded on the way. Only fraction() and cancel() may be called from another thread.
class Loading {
public:
    /// The share of the work that reading a model is taken to be. Its images are the rest.
    static constexpr float modelShare = 0.6f;

    float fraction() const { return m_fraction; }
    void cancel() { m_isCancelled = true; }

    /// `shareOfModel` runs from 0 to 1. Throws Cancelled.
    void reach(float shareOfModel) { report(modelShare * shareOfModel); }
    /// Starts decoding an image, and keeps it for as long as this object lives.
    LoadingImage image(const TextureRef& texture);
    /// Waits for every image. Throws Cancelled.
    void finishImages();
    const ImageCache& images() const { return m_images; }

private:
    void report(float fraction);

    std::atomic<float> m_fraction = 0.0f;
    std::atomic<bool> m_isCancelled = false;
    ImageCache m_images;
    std::vector<LoadingImage> m_kept;
};

} // namespace toon
