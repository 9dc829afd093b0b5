#include "core/render/texture_store.h"

#include "core/assets/gltf/mtoon_fields.h"
#include "core/assets/image.h"
#include "core/base/lookup.h"

namespace toon {
namespace {

std::shared_ptr<const GlTexture> upload(GLenum internalFormat, QSize size, GLenum type, const void* pixels) {
    auto texture = std::make_shared<const GlTexture>(makeTexture(internalFormat, size.width(), size.height()));
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), GL_RGBA, type, pixels);
    return texture;
}

std::shared_ptr<const GlTexture> uploadImage(QImage pixels, ColorSpace colorSpace) {
    if (pixels.format() == QImage::Format_RGBA16FPx4)
        return upload(GL_RGBA16F, pixels.size(), GL_HALF_FLOAT, pixels.constBits());
    // OpenGL decodes sRGB before filtering, as it must be, only at 8 bits. Data keeps its 16.
    if (colorSpace == ColorSpace::Srgb)
        pixels.convertTo(QImage::Format_RGBA8888);
    const bool isDeep = pixels.format() == QImage::Format_RGBA64;
    return upload(isDeep                           ? GL_RGBA16
                  : colorSpace == ColorSpace::Srgb ? GL_SRGB8_ALPHA8
                                                   : GL_RGBA8,
                  pixels.size(), isDeep ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, pixels.constBits());
}

} // namespace

BoundTexture TextureStore::texture(const Sampler& sampler, const LoadingImage& image, const QString& materialFile,
                                   Diagnostics& problems) {
    const DecodedImage decoded = image->result();
    if (decoded.problem) {
        Diagnostic problem = textureProblem(sampler.texture, *decoded.problem, materialFile);
        problem.node = sampler.node;
        merge(problems, {problem});
        return {upload(GL_RGBA16F, {1, 1}, GL_FLOAT, &sampler.missingColor)};
    }

    std::erase_if(m_images, [](const UploadedImage& each) { return each.texture.expired(); });
    for (const UploadedImage& each : m_images)
        if (each.image.lock() == image && each.colorSpace == sampler.colorSpace)
            return {each.texture.lock(), samplerObject(sampler.texture.sampling)};
    const auto texture = uploadImage(shrunkToFit(decoded.pixels, m_largestSide), sampler.colorSpace);
    glGenerateMipmap(GL_TEXTURE_2D);
    m_images.push_back({image, sampler.colorSpace, texture});
    return {texture, samplerObject(sampler.texture.sampling)};
}

BoundTexture TextureStore::ramp(const Ramp& ramp) {
    std::erase_if(m_ramps, [](const UploadedRamp& each) { return each.texture.expired(); });
    if (const UploadedRamp* known = findBy(m_ramps, &UploadedRamp::ramp, ramp))
        return {known->texture.lock()};
    const RampTexels baked = bakeRamp(ramp);
    const auto texture =
        upload(GL_RGBA16F, {baked.width, baked.height}, GL_HALF_FLOAT, baked.linearHalves().constData());
    m_ramps.push_back({ramp, texture});
    return {texture};
}

GLuint TextureStore::samplerObject(const Sampling& sampling) {
    for (const auto& [known, object] : m_samplers)
        if (known == sampling)
            return object;
    // glTF's codes are OpenGL's.
    GlSampler object;
    glSamplerParameteri(object, GL_TEXTURE_WRAP_S, gltfWraps[int(sampling.wrapU)]);
    glSamplerParameteri(object, GL_TEXTURE_WRAP_T, gltfWraps[int(sampling.wrapV)]);
    glSamplerParameteri(object, GL_TEXTURE_MAG_FILTER, gltfFilters[int(Filter::None)][int(sampling.magnify)]);
    glSamplerParameteri(object, GL_TEXTURE_MIN_FILTER, gltfFilters[int(sampling.mipmaps)][int(sampling.minify)]);
    return m_samplers.emplace_back(sampling, std::move(object)).second;
}

} // namespace toon
