#include "widgets/paint/studio_notice.h"

#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "widgets/paint/map_jobs.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace toon {

StudioNotice::StudioNotice(PaintStudio& studio, MapJobs& jobs)
    : m_studio(studio), m_jobs(jobs), m_text(theme::label({})), m_offer(new QPushButton),
      m_cancel(new QPushButton(tr("Cancel"))) {
    setObjectName("jobNotice");
    m_text->setWordWrap(true);
    m_offer->setProperty("primary", true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_offer);
    buttons->addWidget(m_cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_text);
    column->addLayout(buttons);

    connect(&studio, &PaintStudio::changed, this, &StudioNotice::refresh);
    connect(&jobs, &MapJobs::nestingProblemsChanged, this, &StudioNotice::refresh);
    connect(m_cancel, &QPushButton::clicked, &jobs, &MapJobs::dropMasks);
    // A copy, since accepting leads to the next offer.
    connect(m_offer, &QPushButton::clicked, this, [this] { std::function(m_accept).operator()(); });
}

void StudioNotice::say(const QString& text, const QString& offer, std::function<void()> accept) {
    m_text->setText(text);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    m_accept = std::move(accept);
    setVisible(!text.isEmpty());
}

void StudioNotice::refresh() {
    constexpr int mostProblems = 3;
    QStringList problems = m_jobs.nestingProblems();
    const PaintTarget* target = m_studio.target();
    m_cancel->setVisible(!problems.isEmpty());
    if (!problems.isEmpty()) {
        if (const qsizetype more = problems.size() - mostProblems; more > 0)
            problems = problems.first(mostProblems) << tr("And %1 more.").arg(more);
        say(problems.join('\n'), tr("Repair and Load"), [this] { m_jobs.repairMasks(); });
    } else if (!target) {
        Session& session = m_studio.session();
        const QString type = nodeTypeOf(m_studio.settings().layer);
        const NodeDefinition* node = session.currentMaterial()->library->find(type);
        const QString title = node ? node->title : type;
        say(tr("%1 has no %2 to paint. Select another material, or add one.").arg(session.currentMaterialName(), title),
            tr("Add %1").arg(title), [&session, type] { edits::addEffectToSelection(session.document(), type); });
    } else if (m_studio.canPaint() || m_studio.isBusy()) {
        say({});
    } else if (target->texture.isSet()) {
        say(tr("%1 cannot be read, so there is nothing to paint on.").arg(fileNameOf(target->texture.path)));
    } else {
        say(tr("This face has no shadow map yet. Start from the shape of the head, or load masks."), tr("Make a Map"),
            [this] { m_jobs.seedFace(); });
    }
}

} // namespace toon
