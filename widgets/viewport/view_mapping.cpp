#include "widgets/viewport/view_mapping.h"

namespace toon {

ViewMapping::ViewMapping(const Scene& scene, QSize size)
    : m_camera(scene.camera), m_size(size), m_worldToModel(glm::inverse(scene.modelToWorld())),
      m_modelToClip(m_camera.projection(aspect(), scene.bounds()) * m_camera.view() * scene.modelToWorld()) {}

std::optional<QPointF> ViewMapping::project(glm::vec3 point) const {
    const glm::vec4 clip = m_modelToClip * glm::vec4(point, 1.0f);
    if (!(clip.w > 1e-4f))
        return std::nullopt;
    return QPointF(0.5 * m_size.width() * (1.0 + clip.x / clip.w), 0.5 * m_size.height() * (1.0 - clip.y / clip.w));
}

Camera::Ray ViewMapping::rayThrough(QPointF point) const {
    const glm::vec2 place(2.0 * point.x() / m_size.width() - 1.0, 1.0 - 2.0 * point.y() / m_size.height());
    const Camera::Ray seen = m_camera.rayThrough(place, aspect());
    return {m_worldToModel * glm::vec4(seen.origin, 1.0f), m_worldToModel * glm::vec4(seen.direction, 0.0f)};
}

} // namespace toon
