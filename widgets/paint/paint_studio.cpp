#include "widgets/paint/paint_studio.h"

#include "core/bake/coverage.h"
#include "core/bake/paint/face_ink.h"

namespace toon {

QString titleOf(PaintLayer layer) {
    const QStringList titles{PaintStudio::tr("Face Shadow"), PaintStudio::tr("Occlusion"),
                             PaintStudio::tr("Threshold"),   PaintStudio::tr("Specular Mask"),
                             PaintStudio::tr("Material Id"), PaintStudio::tr("Line Width")};
    return titles[int(layer)];
}

PaintStudio::PaintStudio(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_map(session.document(), session.scene().images()) {
    connect(&session.document(), &Document::changed, this, &PaintStudio::followDocument);
    connect(&m_map, &PaintedMap::changed, this, &PaintStudio::previewChanged);
    connect(&m_map, &PaintedMap::replaced, this, [this] {
        m_stroke.reset();
        Q_EMIT changed();
    });
}

std::set<int> PaintStudio::solidSlots() const {
    const Document& document = m_session.document();
    std::set<int> slots = target()->slots;
    std::erase_if(slots, [&](int slot) {
        return !Coverage(*document.resolved(document.state().slots[slot]), m_session.scene().images()).blocksLight();
    });
    return slots.empty() ? target()->slots : slots;
}

void PaintStudio::changeSettings(const std::function<void(PaintSettings&)>& change) {
    const PaintSettings before = m_settings;
    change(m_settings);
    if (m_settings.tool == PaintSettings::Shade && !isFace())
        m_settings.tool = PaintSettings::Brush;
    if (m_settings.layer != before.layer)
        return retarget();
    if (m_settings.angle != before.angle) {
        m_holdsLight = true;
        Q_EMIT previewChanged();
    }
    Q_EMIT changed();
}

void PaintStudio::chooseLayer(PaintLayer layer) {
    Document& document = m_session.document();
    const std::vector<MaterialId>& slots = document.state().slots;
    // Eyes and brows have a Face Shadow too, but it is the face that has the map.
    const auto fitness = [&](MaterialId id) {
        const auto material = document.resolved(id);
        const bool hasFaceMap = material->parameter<TextureRef>("faceMap").value_or(TextureRef()).isSet();
        return std::pair(hasLayer(*material, layer), layer == PaintLayer::FaceShadow && hasFaceMap);
    };
    const auto owner = std::ranges::max_element(slots, {}, fitness);
    if (fitness(*owner).first && !fitness(document.currentMaterial()).first)
        document.selectSlot(int(owner - slots.begin()));
    changeSettings([layer](PaintSettings& settings) { settings.layer = layer; });
}

void PaintStudio::setOpen(bool isOpen) {
    if (isOpen == m_isOpen)
        return;
    endStroke();
    m_map.finishCommits();
    m_isOpen = isOpen;
    m_holdsLight = true;
    followDocument(Document::Selection);
}

void PaintStudio::setBusy(bool isBusy) {
    m_isBusy = isBusy;
    Q_EMIT changed();
}

void PaintStudio::followDocument(Document::Changes changes) {
    // Whoever moves the sun wants to see it.
    if (changes & Document::Lights)
        m_holdsLight = changes == Document::Everything;
    if (!(changes & (Document::Selection | Document::Materials)) || (!m_isOpen && !target()))
        return;
    if (const auto material = m_session.currentMaterial();
        changes & Document::Selection && !hasLayer(*material, m_settings.layer)) {
        for (int layer = 0; layer < paintLayerCount; ++layer)
            if (hasLayer(*material, PaintLayer(layer)))
                return changeSettings([layer](PaintSettings& settings) { settings.layer = PaintLayer(layer); });
    }
    retarget();
}

void PaintStudio::retarget() {
    m_map.follow(m_isOpen ? findPaintTarget(m_session.document(), m_settings.layer) : std::nullopt);
    Q_EMIT changed();
    Q_EMIT previewChanged();
}

bool PaintStudio::canPaint() const {
    return target() && !m_isBusy && (m_map.isLoading() || !m_map.pixels().isNull());
}

Ink PaintStudio::ink(const PaintTarget& target, bool isErasing) const {
    const auto unlessErasing = [isErasing](auto value) { return isErasing ? std::nullopt : std::optional(value); };
    if (isFace())
        return faceInk(m_settings.mask(), m_settings.maskCount, unlessErasing(m_settings.tool == PaintSettings::Brush));
    if (m_settings.layer == PaintLayer::MaterialId)
        return solidInk(unlessErasing(target.rows[std::min(m_settings.row, int(target.rows.size()) - 1)].first));
    return blendingInk(unlessErasing(m_settings.values[size_t(m_settings.layer)]), m_settings.opacity);
}

void PaintStudio::beginStroke(bool isErasing, bool mirrorsInMap) {
    m_map.waitForPixels();
    if (!canPaint())
        return;
    Q_EMIT strokeBegun();
    m_holdsLight = true;
    changeSettings([](PaintSettings& settings) { settings.angle = settings.angleOf(settings.mask()); });
    isErasing |= m_settings.tool == PaintSettings::Eraser;
    const QString text = (isErasing ? tr("Erase %1") : tr("Paint %1")).arg(titleOf(m_settings.layer));
    const Gesture gesture = newGesture();
    m_map.ensureInDocument(text, gesture);
    m_stroke = {Stroke(m_map.pixels().size(), mirrorsInMap && m_settings.isMirrored), m_map.pixels(),
                ink(*target(), isErasing), text, gesture};
}

void PaintStudio::extendStroke(const std::function<void(Stroke&)>& cover) {
    if (!m_stroke)
        return;
    OpenStroke& open = *m_stroke;
    cover(open.stroke);
    m_map.change(
        [&](QImage& map) { layInk(map, target()->channel, open.before, m_map.original(), open.stroke, open.ink); });
}

void PaintStudio::endStroke() {
    if (!m_stroke || m_stroke->before == m_map.pixels())
        return cancelStroke();
    const OpenStroke open = std::move(*m_stroke);
    m_stroke.reset();
    if (!isFace())
        return m_map.commit(open.text, open.gesture);
    m_map.commit(open.text, open.gesture,
                 [before = open.before, channel = target()->channel, painted = open.stroke.bounds(),
                  maskCount = m_settings.maskCount](QImage& map) {
                     blendBetweenMasks(map, before, channel, painted, maskCount);
                 });
}

void PaintStudio::cancelStroke() {
    if (const std::optional<OpenStroke> open = std::exchange(m_stroke, std::nullopt))
        m_map.abandon(open->before);
}

void PaintStudio::preview(Scene& scene) const {
    constexpr float lightRise = 0.35f;
    m_map.preview(scene);
    if (!target() || !isFace() || !m_holdsLight)
        return;
    // Allowing for the node's offset puts the shadow's edge on the mask's.
    const float ahead = std::clamp(std::cos(glm::radians(m_settings.angle)) + 2.0f * target()->offset, -1.0f, 1.0f);
    const float aside =
        std::sqrt(1.0f - ahead * ahead) * ((m_settings.angle < 0.0f) != target()->isLitFromRight ? 1 : -1);
    const HeadFrame& head = scene.head;
    scene.lighting.sun.place =
        glm::mat3(scene.modelToWorld()) * (ahead * head.forward + aside * head.right() + lightRise * head.up);
}

} // namespace toon
