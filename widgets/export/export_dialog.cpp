#include "widgets/export/export_dialog.h"

#include "core/base/background.h"
#include "core/base/lookup.h"
#include "core/document/exporting/export_source.h"
#include "core/document/exporting/planned_scene.h"
#include "widgets/controls/cards.h"
#include "widgets/export/destination_bar.h"
#include "widgets/export/export_words.h"
#include "widgets/export/file_list.h"
#include "widgets/export/fit_preview.h"
#include "widgets/export/loss_report.h"
#include "widgets/export/target_list.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

namespace toon {
namespace {

bool hasFit(const ExportTarget& target) {
    return target.id == "gltf";
}

} // namespace

ExportDialog::ExportDialog(Session& session, ExportMemory& memory, ExportQueue& queue, const QString& targetId,
                           QWidget* parent)
    : QDialog(parent), m_session(session), m_queue(queue), m_targets(new TargetList(memory, this)),
      m_title(theme::label({}, false, this)), m_output(theme::label({}, true, this)),
      m_destination(new DestinationBar(session.document(), memory, this)), m_preview(new FitPreview(session, this)),
      m_report(new LossReport(this)), m_files(new FileList(this)), m_tally(theme::label({}, true, this)),
      m_nextStep(theme::label({}, false, this)), m_progress(new QProgressBar(this)), m_outcomeIcon(new QLabel(this)),
      m_outcomeText(theme::label({}, false, this)), m_replace(new QCheckBox(this)) {
    setWindowTitle(tr("Export %1").arg(session.document().name()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_title->setObjectName("dialogTitle");
    for (QLabel* each : {m_output, m_nextStep, m_outcomeText})
        each->setWordWrap(true);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(m_title);
    heading->addWidget(m_output);
    auto* next = new QHBoxLayout;
    next->addWidget(theme::label(tr("Next"), true, this), 0, Qt::AlignTop);
    next->addWidget(m_nextStep, 1);
    auto* page = new QVBoxLayout;
    page->setContentsMargins(16, 14, 16, 14);
    page->setSpacing(12);
    page->addLayout(heading);
    page->addWidget(m_destination);
    page->addLayout(makeBody(), 1);
    page->addLayout(next);
    page->addLayout(makeFooter());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_targets);
    row->addLayout(page, 1);
    resize(QSize(1320, 780).boundedTo(parent->window()->size() * 0.92));

    m_targets->choose(targetId);
    m_targets->setFocus();
    connect(m_targets, &TargetList::currentRowChanged, this, &ExportDialog::showTarget);
    connect(m_destination, &DestinationBar::folderChanged, this, &ExportDialog::followFolder);
    connect(m_replace, &QCheckBox::toggled, this, &ExportDialog::showState);
    connect(&queue, &ExportQueue::finished, this, &ExportDialog::showOutcome);
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes == Document::Everything)
            close();
        else if (changes & (Document::Materials | Document::Lights | Document::Motion))
            replan();
    });
    showTarget();
}

ExportDialog::~ExportDialog() {
    m_request->isStale = true;
    m_destination->disconnect(this);
}

QString ExportDialog::targetId() const {
    return m_targets->target().id;
}

QLayout* ExportDialog::makeBody() {
    auto* files = new QVBoxLayout;
    QVBoxLayout* card = addCard(*files, tr("Files"), m_tally);
    card->setContentsMargins(10, 8, 10, 6);
    card->addWidget(m_files);
    m_lists = new QHBoxLayout;
    m_lists->setSpacing(8);
    m_lists->addWidget(m_report, 3);
    m_lists->addLayout(files, 2);
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_preview, 2);
    body->addLayout(m_lists, 1);
    return body;
}

QLayout* ExportDialog::makeFooter() {
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(90);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_showFolder = buttons->addButton(tr("Show Folder"), QDialogButtonBox::ActionRole);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    for (QPushButton* each : {m_showFolder, buttons->button(QDialogButtonBox::Close)})
        each->setAutoDefault(false);
    m_export->setDefault(true);
    m_export->setMinimumWidth(96);
    connect(m_showFolder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_request->folder)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->setSpacing(8);
    footer->addWidget(m_progress);
    footer->addWidget(m_outcomeIcon);
    footer->addWidget(m_outcomeText, 1);
    footer->addWidget(m_replace);
    footer->addWidget(buttons);
    return footer;
}

void ExportDialog::showTarget() {
    const ExportTarget& target = m_targets->target();
    const TargetNotes notes = notesOn(target);
    m_title->setText(target.title);
    m_output->setText(notes.output);
    m_nextStep->setText(notes.nextStep);
    // Beside the preview there is room for one column, and one file to list.
    m_preview->setVisible(hasFit(target));
    m_lists->setDirection(hasFit(target) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_lists->setStretch(1, hasFit(target) ? 0 : 2);
    m_files->setMaximumHeight(hasFit(target) ? theme::fieldHeight + 2 : QWIDGETSIZE_MAX);
    m_destination->setTarget(target.id);
}

void ExportDialog::followFolder() {
    if (m_request->target != &m_targets->target() || m_request->folder != m_destination->folder())
        replan();
}

void ExportDialog::replan() {
    const ExportTarget& target = m_targets->target();
    const QString folder = m_destination->folder();
    m_request->isStale = true;
    m_request = std::make_shared<Request>();
    m_request->target = &target;
    m_request->folder = folder;
    m_review.reset();
    m_outcome.reset();
    m_isWriting = false;
    m_report->showWaiting();
    m_files->clear();
    m_tally->clear();
    if (hasFit(target))
        m_preview->showNotice(tr("Fitting MToon…"));
    showState();
    try {
        const ExportSource source = exportSourceOf(m_session.document());
        m_request->materials = membersOf<QStringList>(source.materials, &ExportedMaterial::name);
        review([source, &target, folder] { return planExport(source, target, folder); });
    } catch (const InputError& error) {
        showReview(reviewOf({.problems = {error.diagnostic()}}));
    }
}

ExportDialog::Review ExportDialog::reviewOf(ExportPlan plan) {
    std::vector<FileChange> changes;
    if (!hasErrors(plan.problems))
        changes = pendingChanges(plan);
    for (const FileChange& change : changes)
        if (change.kind == FileChange::Input)
            plan.problems.push_back(refusalToReplaceInput(change.name));
    return {std::make_shared<const ExportPlan>(std::move(plan)), changes};
}

void ExportDialog::review(const std::function<ExportPlan()>& makePlan) {
    const auto show = [this, request = m_request](const Review& done) {
        if (!request->isStale)
            showReview(done);
    };
    runInBackground(
        this, [makePlan, request = m_request] { return request->isStale ? Review() : reviewOf(makePlan()); }, show,
        [show](const Diagnostic& cause) { show(reviewOf({.problems = {cause}})); });
}

void ExportDialog::showReview(const Review& review) {
    const bool isNewPlan = !std::exchange(m_review, review);
    m_isWriting = false;
    m_files->showChanges(review.changes);
    m_tally->setText(review.changes.empty() ? tr("None until the errors are fixed") : FileList::tally(review.changes));
    m_replace->setChecked(false);
    if (isNewPlan || hasErrors(review.plan->problems))
        m_report->showPlan(*review.plan, m_request->materials);
    if (isNewPlan && hasFit(*m_request->target))
        loadFit();
    showState();
}

void ExportDialog::loadFit() {
    if (m_review->plan->files.empty())
        return m_preview->showNotice(tr("There is nothing to show until the errors are fixed."));
    runInBackground(
        this, [plan = m_review->plan] { return plannedScene(*plan); },
        [this, request = m_request](const Scene& fit) {
            if (!request->isStale)
                m_preview->showFit(fit);
        },
        [this, request = m_request](const Diagnostic& cause) {
            if (!request->isStale)
                m_preview->showNotice(briefly(cause));
        });
}

QStringList ExportDialog::conflicts() const {
    QStringList paths;
    if (m_review)
        for (const FileChange& change : m_review->changes)
            if (change.kind == FileChange::Foreign)
                paths << m_review->plan->folder + '/' + change.name;
    return paths;
}

void ExportDialog::write() {
    m_destination->adopt();
    if (!m_review) // The folder was typed just now, and what goes there has not been seen yet.
        return;
    m_isWriting = true;
    m_outcome.reset();
    m_queue.submit(m_review->plan, *m_request->target, m_session.document().name(), conflicts());
    showState();
}

void ExportDialog::showOutcome(const ExportOutcome& outcome) {
    if (!m_review || outcome.target != m_request->target || outcome.folder != m_request->folder)
        return;
    m_outcome = outcome;
    review([plan = m_review->plan] { return *plan; });
}

void ExportDialog::showState() {
    const int conflictCount = int(conflicts().size());
    const bool canWrite = !isBusy() && !hasErrors(m_review->plan->problems);
    m_progress->setVisible(isBusy());
    m_replace->setVisible(conflictCount > 0 && canWrite);
    m_replace->setText(tr("Replace %1 in conflict").arg(countOfFiles(conflictCount)));
    m_export->setEnabled(canWrite && (conflictCount == 0 || m_replace->isChecked()));
    m_showFolder->setEnabled(!isBusy() && QFileInfo(m_request->folder).isDir());

    const auto say = [this](const char* icon, const QString& text) {
        m_outcomeIcon->setVisible(icon);
        if (icon)
            m_outcomeIcon->setPixmap(theme::icon(icon).pixmap(16));
        m_outcomeText->setText(text);
    };
    if (m_isWriting)
        say(nullptr, tr("Writing…"));
    else if (m_outcome)
        say(m_outcome->failure ? "error" : "done", summaryOf(*m_outcome));
    else if (conflictCount > 0 && canWrite)
        say("warning", tr("The folder has files that this export did not write, or that were edited since."));
    else
        say(nullptr, {});
}

} // namespace toon
