#include "widgets/paint/model_brush.h"

#include "widgets/viewport/view_mapping.h"
#include "widgets/viewport/viewport.h"

#include <QPointer>

namespace toon {

ModelBrush::ModelBrush(PaintStudio& studio, Viewport& viewport) : BrushOverlay(studio, viewport), m_viewport(viewport) {
    viewport.setPreview([studio = QPointer(&studio)](Scene& scene) {
        if (studio)
            studio->preview(scene);
    });
    connect(&studio, &PaintStudio::previewChanged, &viewport, &Viewport::invalidate);
    connect(&studio.session().document(), &Document::changed, this,
            [this, &studio] { m_isStale |= !studio.map().isCommitting(); });
}

std::vector<SurfaceView::Slot> ModelBrush::slotsOf(const Scene& scene) const {
    Session& session = studio().session();
    const Document& document = session.document();
    std::vector<SurfaceView::Slot> slots;
    for (int i = 0; i < int(scene.materials.size()); ++i) {
        const std::optional<Program>& program = scene.materials[i]->program;
        SurfaceView::Slot& slot = slots.emplace_back();
        slot.isPainted = studio().target()->slots.contains(i);
        slot.isDoubleSided = program && program->state.cull != Cull::Back;
        Coverage coverage(*document.resolved(document.state().slots[i]), session.scene().images());
        // A shadow runs on under the fringe and the brows, so nothing but the face hides the face.
        const bool mayHide = slot.isPainted || !studio().isFace();
        if (mayHide && (coverage.blocksLight() || i == document.currentSlot())) {
            coverage.load();
            slot.hides = std::move(coverage);
        }
    }
    return slots;
}

bool ModelBrush::aim(const Dab& dab) {
    const Scene scene = m_viewport.scene();
    const Outlook outlook{ViewMapping(scene, size()).modelToClip(),
                          scene.posture,
                          size(),
                          studio().map().pixels().size(),
                          studio().settings().layer,
                          studio().settings().isMirrored && !mirrorsInMap()};
    if (std::exchange(m_isStale, false) || outlook != m_outlook) {
        const PaintTarget& target = *studio().target();
        m_outlook = outlook;
        m_view = std::make_unique<SurfaceView>(SurfaceView::Setup{
            scene.model, scene.posedVertices(), slotsOf(scene), outlook.modelToClip, outlook.pictureSize,
            outlook.mapSize, target.placing(scene.head), target.layout == FaceLayout::Uvs, outlook.isMirrored});
    }
    if (!m_view->touches(dab))
        return false;
    // The model must not move away from under the brush.
    Playhead playhead = studio().session().scene().playhead();
    playhead.isPlaying = false;
    studio().session().scene().setPlayhead(playhead);
    return true;
}

void ModelBrush::cover(Stroke& stroke, const Sweep& sweep) const {
    m_view->cover(stroke, sweep);
}

} // namespace toon
