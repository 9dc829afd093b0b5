#include "core/assets/loading.h"

namespace toon {

LoadingImage Loading::image(const TextureRef& texture) {
    LoadingImage loading = m_images.load(texture);
    if (std::ranges::find(m_kept, loading) == m_kept.end())
        m_kept.push_back(loading);
    return loading;
}

void Loading::finishImages() {
    for (size_t i = 0; i < m_kept.size(); ++i) {
        report(std::lerp(modelShare, 1.0f, float(i) / float(m_kept.size())));
        m_kept[i]->result();
    }
    report(1.0f);
}

} // namespace toon
