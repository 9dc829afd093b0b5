#include "widgets/ramp/ramp_panel.h"

#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/material/ramps/ramp_edits.h"
#include "widgets/controls/menus.h"
#include "widgets/ramp/ramp_files_menu.h"
#include "widgets/ramp/stop_inspector.h"
#include "widgets/ramp/time_of_day_field.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

Gradient& gradientOf(Ramp& ramp, Lane lane) {
    return lane.isCool ? *ramp.rows[lane.row].cool : ramp.rows[lane.row].warm;
}

/// A start for a cool variant that differs enough to show what it is for.
Gradient cooled(Gradient gradient) {
    for (RampStop& stop : gradient)
        stop.color = shadeOf(stop.color, 0.5f);
    return gradient;
}

} // namespace

RampPanel::RampPanel(Session& session, QWidget* parent)
    : QStackedWidget(parent), m_session(session), m_strip(new RampStrip), m_rows(new RampRows),
      m_rowScroll(new QScrollArea), m_warmth(new TimeOfDayField(session)) {
    m_rowScroll->setWidget(m_rows);
    m_rowScroll->setWidgetResizable(true);
    m_rowScroll->setFocusPolicy(Qt::NoFocus);
    m_rowScroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rowScroll->setMinimumHeight(36);

    auto* editor = new QWidget;
    auto* grid = new QGridLayout(editor);
    grid->setContentsMargins(0, 0, 8, 6);
    grid->setSpacing(2);
    grid->addWidget(makeTools(), 0, 0, 1, 2);
    grid->addWidget(m_strip, 1, 0);
    grid->addWidget(m_rowScroll, 2, 0);
    grid->addWidget(new StopInspector(*m_strip), 1, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    grid->setRowStretch(2, 2);
    addWidget(makeInvitation());
    addWidget(editor);
    setFocusProxy(m_strip);

    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Materials | Document::Selection | Document::Lights))
            refresh();
    });
    connect(&session, &Session::rampChosen, this, &RampPanel::refresh);
    connect(m_strip, &RampStrip::edited, this, [this](const Gradient& gradient, const QString& text, Gesture gesture) {
        changeRamp(
            text, [&](Ramp& ramp) { gradientOf(ramp, m_lane) = gradient; }, gesture);
    });
    connect(&session, &Session::rampPointedAt, this, &RampPanel::markReading);
    connect(m_strip, &RampStrip::stopsHandled, this, &RampPanel::highlightSelection);
    connect(m_rows, &RampRows::chosen, this, &RampPanel::chooseLane);
    connect(m_rows, &RampRows::renamed, this, [this](int row, const QString& name) {
        if (row < int(m_ramp.rows.size()))
            changeRamp(tr("Rename Row"), [&](Ramp& ramp) { ramp.rows[row].name = name; });
    });
    refresh();
}

QWidget* RampPanel::makeInvitation() {
    auto* page = new QWidget;
    auto* button = new QPushButton(tr("Shade It with a Ramp"));
    button->setObjectName("useRamp");
    button->setProperty("primary", true);
    connect(button, &QPushButton::clicked, this, [this] {
        edits::applyTemplate(m_session.document(), m_session.document().selectedSlots(), builtinReference("ramp"));
    });
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(
        theme::label(tr("This material has no ramp. A ramp gives it any number of bands, and it keeps its textures."),
                     true),
        0, Qt::AlignHCenter);
    column->addWidget(button, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

QToolBar* RampPanel::makeTools() {
    QToolBar* tools = makeToolBar();
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto addTool = [&](const char* icon, const QString& text, const QString& tip,
                             const std::function<std::set<int>(Gradient&)>& change) {
        QAction* action =
            tools->addAction(theme::icon(icon), text, this, [this, text, change] { m_strip->change(text, change); });
        action->setToolTip(tip);
        action->setObjectName(icon);
    };

    auto* bands = new QMenu(tr("Bands"), this);
    for (int count = 2; count <= 8; ++count)
        bands->addAction(tr("Make %1 Bands").arg(count), this, [this, count] {
            m_strip->change(tr("Make %1 Bands").arg(count), [count](Gradient& gradient) {
                makeBands(gradient, count);
                return std::set{count - 1};
            });
        });
    addMenuButton(*tools, bands, "bands");
    addTool("shade", tr("Derive Shade"), tr("Recolour the stops left of the selected one as shades of it"),
            [this](Gradient& gradient) { return std::set{deriveShades(gradient, *m_strip->selection().rbegin())}; });
    addTool("flip", tr("Flip"), tr("Mirror the ramp"), [](Gradient& gradient) {
        flipGradient(gradient);
        return std::set{0};
    });
    addTool("distribute", tr("Distribute"),
            tr("Space the stops evenly: the selected ones if there are three or more, else all"),
            [this](Gradient& gradient) {
                distributeStops(gradient, m_strip->selection());
                return m_strip->selection();
            });
    QAction* curves = tools->addAction(theme::icon("curves"), tr("Curves"), m_strip, &RampStrip::showCurves);
    curves->setToolTip(tr("Draw each channel's curve over the ramp"));
    curves->setCheckable(true);
    tools->addSeparator();
    addMenuButton(*tools, makeRowsMenu(), "layers");
    auto* files = new RampFilesMenu(m_session, this);
    connect(files, &RampFilesMenu::gradientMade, this, [this](const Gradient& made) {
        changeRamp(tr("Import Ramp"), [&](Ramp& ramp) { gradientOf(ramp, m_lane) = made; });
    });
    addMenuButton(*tools, files, "open");
    m_note = addNote(*tools);
    m_warmthAction = tools->addWidget(m_warmth);
    return tools;
}

QMenu* RampPanel::makeRowsMenu() {
    auto* menu = new QMenu(tr("Rows"), this);
    QAction* add = menu->addAction(tr("Add Row"), this, [this] {
        const int row = m_lane.row;
        changeRamp(tr("Add Row"), [&](Ramp& ramp) {
            ramp.rows.push_back({{}, ramp.rows[row].warm, ramp.rows[row].cool});
        });
        chooseLane({int(m_ramp.rows.size()) - 1});
    });
    QAction* remove = menu->addAction(tr("Remove Row"), this, [this] {
        changeRamp(tr("Remove Row"), [this](Ramp& ramp) { ramp.rows.erase(ramp.rows.begin() + m_lane.row); });
    });
    QAction* removeCool = menu->addAction(tr("Remove Cool Variant"), this, [this] {
        changeRamp(tr("Remove Cool Variant"), [this](Ramp& ramp) { ramp.rows[m_lane.row].cool.reset(); });
    });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        add->setEnabled(m_ramp.rows.size() < Ramp::mostRows);
        remove->setEnabled(m_ramp.rows.size() > 1);
        removeCool->setEnabled(m_ramp.rows[m_lane.row].cool.has_value());
    });
    return menu;
}

void RampPanel::refresh() {
    const std::optional<PinAddress> pin = m_session.currentRamp();
    setCurrentIndex(pin ? 1 : 0);
    if (!pin)
        return;
    const auto material = m_session.currentMaterial();
    const auto value = std::get<RampValue>(*edits::pinValue(*material, *pin));
    m_ramp = value.ramp;
    m_lane.row = std::min(m_lane.row, int(m_ramp.rows.size()) - 1);
    m_lane.isCool = m_lane.isCool && m_ramp.rows[m_lane.row].cool;

    m_warmth->refresh();
    m_warmthAction->setVisible(m_warmth->applies() && m_ramp.hasCoolRows());
    m_strip->setGradient(gradientOf(m_ramp, m_lane));
    m_rows->setRamp(m_ramp, m_lane, m_warmth->value());
    m_rowScroll->setMaximumHeight(m_rows->maximumHeight());
    showNote(*pin, value);
}

void RampPanel::showNote(const PinAddress& pin, const RampValue& value) {
    const auto material = m_session.currentMaterial();
    QStringList parts;
    if (const std::optional<Value> map = edits::pinValue(*material, {pin.node, "warmMap"});
        map && std::holds_alternative<TextureRef>(*map) && std::get<TextureRef>(*map).isSet())
        parts << tr("Unused while there is a Warm map");
    if (edits::rampPins(*material).size() > 1)
        parts << material->title(*material->graph.find(pin.node));
    if (!value.path.isEmpty())
        parts << tr("Shared: %1").arg(fileNameOf(value.path));
    m_note->setText(parts.join(" · "));
}

void RampPanel::markReading(std::optional<RampReading> reading) {
    if (reading)
        reading->row = std::min(reading->row, int(m_ramp.rows.size()) - 1);
    m_rows->setMarker(reading);
    m_strip->setMarker(reading && reading->row == m_lane.row ? std::optional(reading->position) : std::nullopt);
}

/// A stop colours its band or, in a blend, as far as the midpoints either side.
void RampPanel::highlightSelection() {
    const Gradient& stops = m_strip->gradient();
    const auto handOver = [&](int index) {
        if (index < 0 || index + 1 >= int(stops.size()))
            return index < 0 ? -1.0f : 2.0f;
        const float along = stops[index].interpolation == Interpolation::Constant ? 1.0f : stops[index].midpoint;
        return glm::mix(stops[index].position, stops[index + 1].position, along);
    };
    Q_EMIT m_session.rampSpanChosen(
        {m_lane.row, handOver(*m_strip->selection().begin() - 1), handOver(*m_strip->selection().rbegin())});
}

void RampPanel::chooseLane(Lane lane) {
    if (lane.isCool && !m_ramp.rows[lane.row].cool)
        changeRamp(tr("Add Cool Variant"),
                   [&](Ramp& ramp) { ramp.rows[lane.row].cool = cooled(ramp.rows[lane.row].warm); });
    m_lane = lane;
    refresh();
    m_rowScroll->ensureVisible(0, m_rows->laneRect(m_lane).center().y(), 0, 12);
}

void RampPanel::changeRamp(const QString& text, const std::function<void(Ramp&)>& change, Gesture gesture) {
    Ramp ramp = m_ramp;
    change(ramp);
    if (const std::optional<PinAddress> pin = m_session.currentRamp())
        edits::setRampOfSelection(m_session.document(), *pin, ramp, text, gesture);
}

} // namespace toon
