#include "core/bake/coverage.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"

namespace toon {
namespace {

void decodeSrgb(QImage& grey) {
    std::array<uchar, 256> linear{};
    for (int level = 0; level < 256; ++level)
        linear[level] = uchar(std::lround(255.0f * Color::fromBytes(level, level, level).linear().r));
    for (int y = 0; y < grey.height(); ++y)
        for (uchar& level : std::span(grey.scanLine(y), grey.width()))
            level = linear[level];
}

} // namespace

Coverage::Coverage(const ResolvedMaterial& material, ImageCache& images) {
    const QString mode = material.parameter<QString>("alphaMode").value_or("opaque");
    if (mode == "opaque")
        return;
    m_opacity = material.parameter<float>("opacity").value_or(1.0f);
    if (mode == "mask")
        m_cutoff = material.parameter<float>("alphaCutoff").value_or(m_cutoff);
    else
        m_blocksLight = material.parameter<bool>("depthWrite").value_or(false);
    m_map = {material, images};
}

void Coverage::load() {
    const DecodedImage decoded = m_map.decoded();
    const TextureRef& texture = m_map.texture();
    const Channel channel = texture.channel == Channel::All ? Channel::Alpha : texture.channel;
    if (!m_alpha.isNull() || decoded.pixels.isNull() || (channel == Channel::Alpha && decoded.isOpaque))
        return;
    const ColorSpace space = texture.colorSpace.value_or(ColorSpace::Srgb);
    m_alpha = unpackChannel(encodedAs(shrunkToFit(decoded.pixels, 1024), space), channel, 8);
    // A colour channel that stands for alpha is still decoded as a colour.
    if (channel != Channel::Alpha && space == ColorSpace::Srgb)
        decodeSrgb(m_alpha);
}

float Coverage::alphaAt(const Model& model, const SurfacePoint& point) const {
    if (m_alpha.isNull())
        return m_opacity;
    const glm::ivec2 texel = m_map.texelUnder(model, point, m_alpha.size());
    return m_opacity * float(m_alpha.constScanLine(texel.y)[texel.x]) / 255.0f;
}

} // namespace toon
