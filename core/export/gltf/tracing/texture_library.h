#pragma once

#include "core/assets/image_cache.h"
#include "core/export/gltf/tracing/formula.h"
#include "core/shadergen/program.h"

#include <mutex>

namespace toon {

/// Reads programs' textures and ramps into formulas. Each is decoded once, for all threads.
class TextureLibrary {
public:
    /// Waits for the image.
    DecodedImage image(const TextureRef& texture);
    /// Whether image() has been asked for it, and could decode it.
    bool hasDecoded(const TextureRef& texture);

    /// What a node gets from its texture. One that cannot be read gives the colour that the viewport shows for it.
    Formula read(const Sampler& sampler, const Formula& uv, FormulaBook& book);
    Formula readRamp(const Ramp& ramp, const Formula& position, const Formula& row, const Formula& warmth,
                     FormulaBook& book);

private:
    std::mutex m_mutex;
    ImageCache m_cache;
    std::map<QString, LoadingImage> m_images;
    std::vector<std::shared_ptr<const CpuTexture>> m_textures;
    std::vector<std::pair<Ramp, std::shared_ptr<const CpuTexture>>> m_ramps;
};

Formula transformedUv(const UvTransform& transform, const Formula& uv);

} // namespace toon
