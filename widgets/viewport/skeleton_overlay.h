#pragma once

#include "widgets/viewport/view_mapping.h"
#include "widgets/viewport/viewport.h"

#include <QWidget>

namespace toon {

/// Draws the skeleton, or its springs and colliders, over the picture. A click selects a bone, and a drag turns it
/// about the line of sight.
class SkeletonOverlay : public QWidget {
    Q_OBJECT

public:
    SkeletonOverlay(Session& session, Viewport& viewport);

    /// Where a bone's head is on screen; nothing if it is behind the camera or there is no such bone.
    std::optional<QPointF> placeOf(const QString& bone) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Limb {
        int bone;
        QLineF line; ///< From its head to a child's; of no length for the head itself.
    };
    struct Drag {
        Gesture gesture;
        QPointF last;
        int bone; ///< The one that turns. Pulling on a joint turns the limb that ends there.
    };

    void follow();
    /// The nearest of its ancestors that is in the skeleton, or -1.
    int parentOf(int bone) const;
    const Limb* limbAt(QPointF point) const;
    bool press(const QMouseEvent& event);
    void dragTo(QPointF point);
    void paintColliders(QPainter& painter) const;

    Session& m_session;
    Viewport& m_viewport;
    Scene m_scene;
    ViewMapping m_view;
    std::vector<glm::mat4> m_bones;
    std::vector<Limb> m_limbs;
    Springs m_springs;
    std::pair<std::shared_ptr<const Model>, std::map<QString, SpringSettings>> m_springsSource;
    std::optional<Drag> m_drag;
};

} // namespace toon
