#pragma once

#include "core/render/scene.h"

#include <QPointF>
#include <QSize>

namespace toon {

/// Between the points of a widget and the space of the model that it shows, wherever the turntable has turned that.
class ViewMapping {
public:
    ViewMapping() = default;
    ViewMapping(const Scene& scene, QSize size);

    /// Nothing for a point behind the camera.
    std::optional<QPointF> project(glm::vec3 point) const;
    Camera::Ray rayThrough(QPointF point) const;
    const glm::mat4& modelToClip() const { return m_modelToClip; }
    /// The camera's: right, up, and toward the eye.
    glm::mat3 axes() const { return glm::mat3(m_worldToModel) * m_camera.axes(); }

private:
    float aspect() const { return float(m_size.width()) / float(std::max(m_size.height(), 1)); }

    Camera m_camera;
    QSize m_size;
    glm::mat4 m_worldToModel{1.0f};
    glm::mat4 m_modelToClip{1.0f};
};

} // namespace toon
