#include "widgets/paint/model_brush.h"

#include "core/base/parallel.h"
#include "widgets/viewport/view_mapping.h"
#include "widgets/viewport/viewport.h"

#include <QPointer>
#include <QtConcurrentRun>

namespace toon {

ModelBrush::ModelBrush(PaintStudio& studio, Viewport& viewport) : BrushOverlay(studio, viewport), m_viewport(viewport) {
    viewport.setPreview([studio = QPointer(&studio)](Scene& scene) {
        if (studio)
            studio->preview(scene);
    });
    connect(&studio, &PaintStudio::previewChanged, &viewport, &Viewport::invalidate);
    connect(&studio.session().document(), &Document::changed, this,
            [this, &studio] { m_isStale |= !studio.map().isCommitting(); });

    // So that the view of a large model is ready by the time that the brush comes down.
    m_stillness.setSingleShot(true);
    m_stillness.setInterval(300);
    connect(&viewport, &Viewport::frameShown, &m_stillness, qOverload<>(&QTimer::start));
    connect(&m_stillness, &QTimer::timeout, &studio, [this, &studio] {
        if (m_viewport.isUpToDate() && studio.canPaint() && !studio.map().isLoading())
            prepare();
    });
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
        if (mayHide && (coverage.blocksLight() || i == document.currentSlot()))
            slot.hides = std::move(coverage);
    }
    return slots;
}

void ModelBrush::prepare() {
    const Scene scene = m_viewport.scene();
    const Outlook outlook{ViewMapping(scene, size()).modelToClip(),
                          scene.posture,
                          size(),
                          studio().map().pixels().size(),
                          studio().settings().layer,
                          studio().settings().isMirrored && !mirrorsInMap()};
    if (!std::exchange(m_isStale, false) && outlook == m_outlook)
        return;
    m_outlook = outlook;
    const PaintTarget& target = *studio().target();
    const SurfaceView::Setup unposed{.model = scene.model,
                                     .slots = slotsOf(scene),
                                     .modelToClip = outlook.modelToClip,
                                     .pictureSize = outlook.pictureSize,
                                     .mapSize = outlook.mapSize,
                                     .placing = target.placing(scene.head),
                                     .mapRepeats = target.layout == FaceLayout::Uvs,
                                     .isMirrored = outlook.isMirrored};
    m_view = QtConcurrent::run(workerPool(), [scene, unposed] {
        SurfaceView::Setup setup = unposed;
        setup.posedVertices = scene.posedVertices();
        for (SurfaceView::Slot& slot : setup.slots)
            if (slot.hides)
                slot.hides->load();
        return std::make_shared<const SurfaceView>(setup);
    });
}

bool ModelBrush::aim(const Dab& dab) {
    prepare();
    if (!m_view.result()->touches(dab))
        return false;
    // The model must not move away from under the brush.
    Playhead playhead = studio().session().scene().playhead();
    playhead.isPlaying = false;
    studio().session().scene().setPlayhead(playhead);
    return true;
}

void ModelBrush::cover(Stroke& stroke, const Sweep& sweep) const {
    m_view.result()->cover(stroke, sweep);
}

} // namespace toon
