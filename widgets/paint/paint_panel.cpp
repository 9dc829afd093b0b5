#include "widgets/paint/paint_panel.h"

#include "widgets/controls/cards.h"
#include "widgets/controls/choice_box.h"
#include "widgets/controls/menus.h"
#include "widgets/controls/number_field.h"
#include "widgets/paint/flat_view.h"
#include "widgets/paint/map_jobs.h"
#include "widgets/paint/mask_timeline.h"
#include "widgets/paint/model_brush.h"
#include "widgets/paint/studio_notice.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

QString meaningOf(PaintLayer layer) {
    const QStringList meanings{PaintPanel::tr("Choose a light angle, then paint what is lit at it."),
                               PaintPanel::tr("0 is always in shade, and 1 is open to the light."),
                               PaintPanel::tr("Above 0.5 a place is lit sooner, and below it later."),
                               PaintPanel::tr("0 is matt, and 1 takes the widest highlight."),
                               PaintPanel::tr("Chooses the ramp row that shades a place."),
                               PaintPanel::tr("0 takes the line away. It is read at each vertex.")};
    return meanings[int(layer)];
}

} // namespace

PaintPanel::PaintPanel(Session& session, Viewport* viewport, QWidget* parent)
    : QScrollArea(parent), m_studio(new PaintStudio(session, this)), m_jobs(new MapJobs(*m_studio, *this)),
      m_flatView(new FlatView(*m_studio)), m_timeline(new MaskTimeline(*m_studio)) {
    if (viewport)
        connect(m_studio, &QObject::destroyed, new ModelBrush(*m_studio, *viewport), &QObject::deleteLater);
    setFocusProxy(m_flatView);
    (new QVBoxLayout(m_flatView))->addWidget(new StudioNotice(*m_studio, *m_jobs), 0, Qt::AlignVCenter);
    QLabel* meaning = makeHint({});
    m_form.onRefresh([this, meaning] { meaning->setText(meaningOf(m_studio->settings().layer)); });
    m_form.showWhile(m_timeline, [this] { return m_studio->isFace(); });

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addWidget(makeLayerBox());
    column->addWidget(meaning);
    column->addWidget(makeTools());
    column->addWidget(m_flatView, 1);
    column->addWidget(m_timeline);
    addBrushCard(*column);
    column->addLayout(makeJobButtons());
    setWidget(content);
    setWidgetResizable(true);
    connect(m_studio, &PaintStudio::changed, this, [this] { m_form.refresh(); });
    connect(m_studio, &PaintStudio::changed, this, &PaintPanel::comeCloseToFace);
    m_form.refresh();
}

void PaintPanel::setInView(bool isInView) {
    if (!isInView)
        m_timeline->playAction()->setChecked(false);
    m_studio->setOpen(isInView);
}

Binding<PaintSettings> PaintPanel::settings() const {
    return {[this] { return m_studio->settings(); },
            [this](const PaintSettings& next, const QString&, Gesture) {
                m_studio->changeSettings([&](PaintSettings& settings) { settings = next; });
            }};
}

QWidget* PaintPanel::makeLayerBox() {
    auto* box = new ChoiceBox;
    box->setAccessibleName(tr("What to paint"));
    for (int layer = 0; layer < paintLayerCount; ++layer)
        box->addItem(titleOf(PaintLayer(layer)));
    connect(box, &QComboBox::activated, this, [this](int layer) { m_studio->chooseLayer(PaintLayer(layer)); });
    m_form.onRefresh([this, box] { box->setCurrentIndex(int(m_studio->settings().layer)); });
    return box;
}

QToolBar* PaintPanel::makeTools() {
    QToolBar* tools = makeToolBar();
    const auto addTool = [&](PaintSettings::Tool tool, const char* icon, const QString& name, const QString& tip) {
        QAction* action = tools->addAction(theme::icon(icon), name, this,
                                           [this, tool] { settings()[&PaintSettings::tool].set(tool, {}, {}); });
        action->setCheckable(true);
        action->setToolTip(tip);
        m_form.onRefresh([this, action, tool] { action->setChecked(m_studio->settings().tool == tool); });
        return action;
    };
    QAction* light = addTool(PaintSettings::Brush, "sun", tr("Light"), tr("Paint light (B; X swaps)"));
    QAction* shade = addTool(PaintSettings::Shade, "shade", tr("Shade"), tr("Paint shade (X swaps)"));
    QAction* brush = addTool(PaintSettings::Brush, "brush", tr("Brush"), tr("Paint (B)"));
    addTool(PaintSettings::Eraser, "eraser", tr("Eraser"), tr("Erase strokes, back to the map as it was (E)"));
    for (QAction* action : {light, shade, brush})
        static_cast<QToolButton*>(tools->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* mirror = tools->addAction(theme::icon("flip"), tr("Mirror"), this,
                                       [this](bool isOn) { settings()[&PaintSettings::isMirrored].set(isOn, {}, {}); });
    mirror->setCheckable(true);
    mirror->setToolTip(tr("Mirror strokes from left to right"));
    addViewTools(*tools);
    m_form.onRefresh([this, light, shade, brush] {
        for (QAction* action : {light, shade, m_timeline->playAction()})
            action->setVisible(m_studio->isFace());
        brush->setVisible(!m_studio->isFace());
    });
    return tools;
}

void PaintPanel::addViewTools(QToolBar& tools) {
    addStretch(tools);
    tools.addAction(m_timeline->playAction());
    auto* menu = new QMenu(tr("View"), this);
    QAction* colors = menu->addAction(tr("Colours Beneath"), m_flatView, &FlatView::showColors);
    colors->setCheckable(true);
    colors->setChecked(true);
    menu->addAction(tr("UV Wireframe"), m_flatView, &FlatView::showWireframe)->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("Fit the Map"), m_flatView, &FlatView::fit);
    menu->addAction(tr("Look at the Face"), this, &PaintPanel::lookAtFace);
    addMenuButton(tools, menu, "eye");
}

void PaintPanel::addBrushCard(QVBoxLayout& column) {
    const auto layer = [this] { return m_studio->settings().layer; };
    const auto isBlended = [=] { return layer() != PaintLayer::FaceShadow && layer() != PaintLayer::MaterialId; };
    const auto addWhole = [this](const QString& label, const Binding<float>& number, Range slider, Range limits) {
        QWidget* row = m_form.addNumber(label, number, slider, limits);
        row->findChild<NumberField*>()->setStep(1.0f);
        return row;
    };
    const Range unit{0.0f, 1.0f};
    const auto value =
        settings().part<float>([](const PaintSettings& all) { return all.values[size_t(all.layer)]; },
                               [](PaintSettings& all, float next) { all.values[size_t(all.layer)] = next; });
    const auto maskCount = settings().part<float>([](const PaintSettings& all) { return float(all.maskCount); },
                                                  [](PaintSettings& all, float count) {
                                                      all.maskCount = int(std::lround(count));
                                                      all.angle = all.angleOf(all.mask());
                                                  });
    m_form.startCard(column, tr("Brush"));
    m_form.showWhile(m_form.addNumber(tr("Value"), value, unit, unit), isBlended);
    m_form.showWhile(addRowChoice(), [=] { return layer() == PaintLayer::MaterialId; });
    addWhole(tr("Size"), settings()[&PaintSettings::size], {1.0f, 200.0f}, {1.0f, PaintSettings::largestSize})
        ->setToolTip(tr("Pixels on the screen. [ and ] change it"));
    m_form.showWhile(m_form.addNumber(tr("Hardness"), settings()[&PaintSettings::hardness], unit, unit), isBlended);
    m_form.showWhile(m_form.addNumber(tr("Opacity"), settings()[&PaintSettings::opacity], unit, unit), isBlended);
    m_form.addSwitch(tr("Pen pressure"), settings()[&PaintSettings::usesPressure])
        ->setToolTip(tr("A lighter touch makes a smaller brush"));
    QWidget* masks = addWhole(tr("Masks"), maskCount, {3.0f, 19.0f}, {2.0f, float(mostFaceMasks)});
    masks->setToolTip(tr("How many light angles the timeline offers. The map stays as it is"));
    m_form.showWhile(masks, [this] { return m_studio->isFace(); });
}

QWidget* PaintPanel::addRowChoice() {
    auto* box = new ChoiceBox;
    connect(box, &QComboBox::activated, this, [this](int row) { settings()[&PaintSettings::row].set(row, {}, {}); });
    m_form.onRefresh([this, box] {
        box->clear();
        for (int row = 0; m_studio->target() && row < int(m_studio->target()->rows.size()); ++row) {
            QPixmap swatch(12, 12);
            swatch.fill(rowColor(row));
            box->addItem(swatch, (QString::number(row) + "  " + m_studio->target()->rows[row].second).trimmed());
        }
        box->setCurrentIndex(std::min(m_studio->settings().row, box->count() - 1));
    });
    return m_form.addRow(tr("Ramp row"), box);
}

QLayout* PaintPanel::makeJobButtons() {
    auto* seed = new QPushButton(tr("Seed from Mesh"));
    seed->setToolTip(tr("Replaces the masks with ones that fit the shape of the face"));
    connect(seed, &QPushButton::clicked, m_jobs, &MapJobs::seedFace);
    auto* bake = new QPushButton(tr("Bake Occlusion"));
    bake->setToolTip(tr("Replaces the occlusion with the mesh's own, in its rest pose"));
    connect(bake, &QPushButton::clicked, m_jobs, &MapJobs::bakeOcclusion);
    auto* files = new QPushButton(tr("Load and Save"));
    auto* menu = new QMenu(files);
    files->setMenu(menu);
    QAction* loadMasks = menu->addAction(tr("Load Masks…"), m_jobs, &MapJobs::loadMasks);
    QAction* loadChannel = menu->addAction(tr("Load This Channel from an Image…"), m_jobs, &MapJobs::loadChannel);
    QAction* saveMasks = menu->addAction(tr("Save Masks…"), m_jobs, &MapJobs::saveMasks);
    QAction* saveChannels = menu->addAction(tr("Save Channels…"), m_jobs, &MapJobs::saveChannels);
    QAction* saveMap = menu->addAction(tr("Save Map As…"), m_jobs, &MapJobs::saveMap);
    m_form.onRefresh([=, this] {
        const bool isFace = m_studio->isFace();
        const bool isLightMap = !isFace && m_studio->settings().layer != PaintLayer::LineWidth;
        seed->setVisible(isFace);
        bake->setVisible(isLightMap);
        for (QPushButton* button : {seed, bake, files})
            button->setEnabled(m_studio->target() && !m_studio->isBusy());
        loadMasks->setVisible(isFace);
        saveMasks->setVisible(isFace);
        loadChannel->setVisible(!isFace);
        saveChannels->setVisible(isLightMap);
        for (QAction* action : {saveMasks, saveChannels, saveMap})
            action->setEnabled(m_studio->canPaint());
    });
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {seed, bake, files})
        row->addWidget(button, 1);
    return row;
}

/// When work on a face starts, unless the head is large enough to paint on already.
void PaintPanel::comeCloseToFace() {
    constexpr float mostRadiiInView = 7.0f;
    const bool isOnFace = m_studio->target() && m_studio->isFace();
    Session& session = m_studio->session();
    if (!std::exchange(m_isOnFace, isOnFace) && isOnFace && session.document().isLook() &&
        session.document().camera().heightAtTarget() > mostRadiiInView * session.scene().restHead().radius)
        lookAtFace();
}

void PaintPanel::lookAtFace() {
    constexpr float radiiInView = 3.4f;
    Session& session = m_studio->session();
    const HeadFrame head = session.scene().snapshot().head;
    Camera camera = session.document().camera();
    const float distance = 0.5f * radiiInView * head.radius / std::tan(glm::radians(0.5f * camera.fovDegrees));
    camera.target = head.center - 0.15f * head.radius * head.up;
    camera.eye = camera.target + distance * head.forward;
    session.document().setCamera(camera);
}

} // namespace toon
