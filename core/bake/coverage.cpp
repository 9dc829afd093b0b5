#include "core/bake/coverage.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/map_image.h"
#include "core/material/resolved_material.h"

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
    if (const TextureRef texture = material.parameter<TextureRef>("baseMap").value_or(TextureRef()); texture.isSet()) {
        m_image = images.load(texture);
        m_toImage = texture.transform.matrix();
        m_uvSet = texture.usesSecondUvs ? &Vertex::uv2 : &Vertex::uv;
    }
}

void Coverage::load() {
    const DecodedImage decoded = m_image ? m_image->result() : DecodedImage();
    if (m_alpha.isNull() && !decoded.pixels.isNull() && !decoded.isOpaque)
        m_alpha = unpackChannel(shrunkToFit(decoded.pixels, 1024), Channel::Alpha, 8);
}

float Coverage::alphaAt(const Model& model, const SurfacePoint& point) const {
    if (m_alpha.isNull())
        return m_opacity;
    const glm::ivec2 texel = texelAt(m_toImage * glm::vec3(point.read(model, m_uvSet), 1.0f), m_alpha.size());
    return m_opacity * float(m_alpha.constScanLine(texel.y)[texel.x]) / 255.0f;
}

} // namespace toon
