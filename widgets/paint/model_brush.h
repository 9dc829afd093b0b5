#pragma once

#include "core/bake/paint/surface_view.h"
#include "widgets/paint/brush_overlay.h"

#include <QFuture>
#include <QTimer>

namespace toon {

class Viewport;

/// Paints on the model in the viewport, which it also has show the studio's preview.
class ModelBrush : public BrushOverlay {
public:
    ModelBrush(PaintStudio& studio, Viewport& viewport);

protected:
    bool aim(const Dab& dab) override;
    void cover(Stroke& stroke, const Sweep& sweep) const override;
    /// A face map is symmetrical by its nature. Any other follows the mesh.
    bool mirrorsInMap() const override { return studio().isFace(); }

private:
    /// What a view depends on, besides the document.
    struct Outlook {
        glm::mat4 modelToClip{1.0f};
        std::shared_ptr<const Posture> posture;
        QSize pictureSize;
        QSize mapSize;
        PaintLayer layer = PaintLayer::FaceShadow;
        bool isMirrored = false;

        bool operator==(const Outlook&) const = default;
    };

    std::vector<SurfaceView::Slot> slotsOf(const Scene& scene) const;
    /// Starts making the view in the background, unless the last one still holds.
    void prepare();

    Viewport& m_viewport;
    Outlook m_outlook;
    QFuture<std::shared_ptr<const SurfaceView>> m_view;
    QTimer m_stillness;
    bool m_isStale = true;
};

} // namespace toon
