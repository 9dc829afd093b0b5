#include "core/bake/coverage.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"

namespace toon {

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
    if (m_alpha.isNull() && !decoded.pixels.isNull() && !decoded.isOpaque)
        m_alpha = unpackChannel(shrunkToFit(decoded.pixels, 1024), Channel::Alpha, 8);
}

float Coverage::alphaAt(const Model& model, const SurfacePoint& point) const {
    if (m_alpha.isNull())
        return m_opacity;
    const glm::ivec2 texel = m_map.texelUnder(model, point, m_alpha.size());
    return m_opacity * float(m_alpha.constScanLine(texel.y)[texel.x]) / 255.0f;
}

} // namespace toon
