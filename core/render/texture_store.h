#pragma once

#include "core/assets/image_cache.h"
#include "core/render/gl_object.h"
#include "core/shadergen/program.h"

namespace toon {

struct BoundTexture {
    std::shared_ptr<const GlTexture> texture;
    GLuint sampler = 0;

    bool operator==(const BoundTexture&) const = default;
};

/// Puts images and ramps on the GPU, each once for as long as something draws with it.
class TextureStore {
public:
    explicit TextureStore(int largestSide) : m_largestSide(std::min(largestSide, glLimit(GL_MAX_TEXTURE_SIZE))) {}

    /// Waits for the image. One that cannot be used is reported, and a texel of the pin's choosing stands in.
    BoundTexture texture(const Sampler& sampler, const LoadingImage& image, const QString& materialFile,
                         Diagnostics& problems);
    BoundTexture ramp(const Ramp& ramp);

private:
    struct UploadedImage {
        LoadingImage::weak_type image;
        ColorSpace colorSpace;
        std::weak_ptr<const GlTexture> texture;
    };
    struct UploadedRamp {
        Ramp ramp;
        std::weak_ptr<const GlTexture> texture;
    };

    GLuint samplerObject(const Sampling& sampling);

    int m_largestSide;
    std::vector<UploadedImage> m_images;
    std::vector<UploadedRamp> m_ramps;
    std::vector<std::pair<Sampling, GlSampler>> m_samplers;
};

} // namespace toon
