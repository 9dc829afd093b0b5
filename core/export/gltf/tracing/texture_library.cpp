#include "core/export/gltf/tracing/texture_library.h"

namespace toon {

DecodedImage TextureLibrary::image(const TextureRef& texture) {
    std::unique_lock lock(m_mutex);
    const LoadingImage loading = m_images[texture.path] = m_cache.load(texture);
    lock.unlock();
    return loading->result();
}

bool TextureLibrary::hasDecoded(const TextureRef& texture) {
    const std::scoped_lock lock(m_mutex);
    const auto known = m_images.find(texture.path);
    return known != m_images.end() && !known->second->result().problem;
}

Formula TextureLibrary::read(const Sampler& sampler, const Formula& uv, FormulaBook& book) {
    if (!sampler.isBound())
        return sampler.unsetColor;
    const DecodedImage decoded = image(sampler.texture);
    if (decoded.problem)
        return sampler.missingColor;

    const std::scoped_lock lock(m_mutex);
    auto known = std::ranges::find_if(m_textures, [&](const auto& each) {
        return each->source() == sampler.texture && each->colorSpace() == sampler.colorSpace;
    });
    if (known == m_textures.end())
        known =
            m_textures.insert(known, std::make_shared<CpuTexture>(decoded.pixels, sampler.texture, sampler.colorSpace));
    Formula texel = book.read(*known, transformedUv(sampler.texture.transform, uv));
    if (decoded.isOpaque)
        texel.set(3, 1.0f);
    return sampler.texture.channel == Channel::All ? texel : texel[int(sampler.texture.channel) - 1].resized(4);
}

Formula TextureLibrary::readRamp(const Ramp& ramp, const Formula& position, const Formula& row, const Formula& warmth,
                                 FormulaBook& book) {
    const std::scoped_lock lock(m_mutex);
    auto known = std::ranges::find_if(m_ramps, [&](const auto& each) { return each.first == ramp; });
    if (known == m_ramps.end()) {
        const RampTexels baked = bakeRamp(ramp);
        const QByteArray halves = baked.linearHalves();
        const QImage pixels(reinterpret_cast<const uchar*>(halves.constData()), baked.width, baked.height,
                            QImage::Format_RGBA16FPx4);
        // A formula reads a point, at which the shaders' sharpened filtering gives the nearest texel.
        const TextureRef table{.sampling = {Wrap::Clamp, Wrap::Clamp, Filter::Nearest}};
        known = m_ramps.emplace(known, ramp, std::make_shared<CpuTexture>(pixels, table, ColorSpace::Linear));
    }
    const auto rows = float(ramp.rows.size());
    const Formula line = min(max(calculate(Operation::Floor, row), 0.0f), rows - 1.0f) + 0.5f;
    const auto readLine = [&](const Formula& at) {
        return book.read(known->second, position.joined(at / float(known->second->size().height())));
    };
    return ramp.hasCoolRows() ? mix(readLine(line + rows), readLine(line), warmth) : readLine(line);
}

Formula transformedUv(const UvTransform& transform, const Formula& uv) {
    const glm::mat3x2 matrix = transform.matrix();
    return Formula(matrix[0]) * uv[0] + Formula(matrix[1]) * uv[1] + Formula(matrix[2]);
}

} // namespace toon
