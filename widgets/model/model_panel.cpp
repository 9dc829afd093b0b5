#include "widgets/model/model_panel.h"

#include "core/assets/image.h"
#include "core/base/paths.h"
#include "core/document/edits/model_edits.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/choice_box.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/scrolling.h"
#include "widgets/model/head_card.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

float heightOf(const Model& model) {
    return model.bounds.max.y - model.bounds.min.y;
}

} // namespace

ModelPanel::ModelPanel(Session& session, QWidget* parent)
    : QScrollArea(parent), m_session(session), m_document(session.document()) {
    prepareColumn(*this);
    connect(&m_document, &Document::changed, this, [this](Document::Changes changes) {
        if (m_isInView && changes & (Document::Materials | Document::Motion))
            refresh();
    });
}

void ModelPanel::locate(const QString& missing) {
    const QString found =
        askFileToOpen(window(), tr("Locate %1").arg(fileNameOf(missing)), fileFilter(tr("Images"), imageSuffixes));
    if (!found.isEmpty())
        edits::relinkTexture(m_document, missing, found);
}

void ModelPanel::setInView(bool isInView) {
    m_isInView = isInView;
    if (isInView)
        refresh();
    showHandles();
}

void ModelPanel::showHandles() {
    m_session.showHead(m_isInView && m_wantsHandles && m_document.isLook());
}

void ModelPanel::refresh() {
    if (std::set<QString> missing = edits::missingTextures(m_document);
        missing != m_missing || m_rig.lock() != m_document.model().rig) {
        m_rig = m_document.model().rig;
        m_missing = std::move(missing);
        m_form = {};
        replaceColumn(*this, [this](QVBoxLayout& column) {
            column.addSpacing(8);
            addSummary(column);
            if (!m_missing.empty())
                addMissing(column);
            if (m_document.isLook()) {
                addPlacement(column);
                addHead(column);
            }
        });
        showHandles();
    }
    m_form.refresh();
}

void ModelPanel::addSummary(QVBoxLayout& column) {
    const Model& model = m_document.model();
    if (!m_document.isLook())
        return column.addWidget(makeHint(tr("Drop a character on the window to see what its file holds.")));
    QVBoxLayout& card = *addCard(column, fileNameOf(model.source));
    card.parentWidget()->setToolTip(theme::wrappedTip(model.source));
    for (const auto& [label, count] :
         {std::pair(tr("Triangles"), model.triangleCount()), std::pair(tr("Bones"), size_t(model.rig->skeletonSize())),
          std::pair(tr("Animations"), model.rig->clips.size()),
          std::pair(tr("Expressions"), model.rig->expressions.size())})
        addRow(card, label, theme::label(locale().toString(qulonglong(count))));
    card.addWidget(makeHint(tr("Export over this file, and it reloads here with its materials kept.")));
}

void ModelPanel::addPlacement(QVBoxLayout& column) {
    const QStringList directions{tr("Right (+X)"), tr("Left (−X)"),   tr("Up (+Y)"),
                                 tr("Down (−Y)"),  tr("At you (+Z)"), tr("Away (−Z)")};
    QToolButton* reset = theme::iconButton("reset", tr("Go by the file"));
    QVBoxLayout& card = *addCard(column, tr("Axes and Scale"), reset);
    card.addWidget(makeHint(tr("If it opened lying down or turned away, say how it lay, seen from the front.")));
    auto* up = new ChoiceBox(directions);
    auto* forward = new ChoiceBox(directions);
    auto* scale = new NumberField({0.01f, 4.0f}, {Placement::leastScale, Placement::mostScale});
    auto* height = new NumberField({0.1f, 3.0f}, {1e-4f, 1e4f});
    for (const auto& [label, control] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Its top pointed"), up},
                                                             {tr("It faced"), forward},
                                                             {tr("Scale"), scale},
                                                             {tr("Height (m)"), height}}) {
        control->setAccessibleName(label);
        addRow(card, label, control);
    }

    m_form.onRefresh([=, this] {
        const Placement& placement = m_document.model().placement;
        up->setCurrentIndex(int(placement.up));
        forward->setCurrentIndex(int(placement.forward));
        scale->setValue(placement.scale);
        height->setValue(heightOf(m_document.model()));
        height->setEnabled(heightOf(m_document.model()) > 0.0f);
        reset->setEnabled(placement != Placement());
    });
    const auto setAxes = [=, this](bool keepsUp) {
        Placement placement{Axis(up->currentIndex()), Axis(forward->currentIndex()),
                            m_document.model().placement.scale};
        // The axis that was not chosen gives way.
        if (keepsUp)
            placement.forward = Placement::standingOn(placement.up).forward;
        else if (!placement.isValid())
            placement.up = int(placement.forward) / 2 == 1 ? Axis::PlusZ : Axis::PlusY;
        edits::setPlacement(m_document, placement);
    };
    const auto setScale = [this](float factor, Gesture gesture) {
        Placement placement = m_document.model().placement;
        placement.scale = std::clamp(factor, Placement::leastScale, Placement::mostScale);
        edits::setPlacement(m_document, placement, gesture);
    };
    connect(up, &QComboBox::activated, this, [setAxes] { setAxes(true); });
    connect(forward, &QComboBox::activated, this, [setAxes] { setAxes(false); });
    connect(scale, &NumberField::edited, this, setScale);
    connect(height, &NumberField::edited, this, [this, setScale](float metres, Gesture gesture) {
        setScale(m_document.model().placement.scale * metres / heightOf(m_document.model()), gesture);
    });
    connect(reset, &QToolButton::clicked, this, [this] { edits::setPlacement(m_document, {}); });
}

void ModelPanel::addHead(QVBoxLayout& column) {
    addHeadCard(m_form, column, m_session);
    m_form.addSwitch(tr("Show handles"), {[this] { return m_wantsHandles; },
                                          [this](bool isOn, const QString&, Gesture) {
                                              m_wantsHandles = isOn;
                                              showHandles();
                                          }});
}

void ModelPanel::addMissing(QVBoxLayout& column) {
    QVBoxLayout& card = *addCard(column, tr("Missing Textures"));
    for (const QString& path : m_missing) {
        auto* button = new QPushButton(tr("Locate…"));
        button->setAccessibleName(tr("Locate %1").arg(fileNameOf(path)));
        button->setToolTip(theme::wrappedTip(path));
        connect(button, &QPushButton::clicked, this, [this, path] { locate(QString(path)); });
        addRow(card, fileNameOf(path), button);
    }
    card.addWidget(makeHint(tr("Others that lie near the one you pick are relinked with it.")));
}

} // namespace toon
