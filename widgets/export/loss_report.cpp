#include "widgets/export/loss_report.h"

#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/scrolling.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace toon {
namespace {

struct Entry {
    QString subject;
    QString scope;
    QString text;
};

/// Takes whatever width it is given. A plain label lays its text out again for each question that a layout asks, and a
/// long path would widen its card.
class WrappedText : public QLabel {
public:
    using QLabel::QLabel;

    QSize sizeHint() const override { return {400, 0}; }
    QSize minimumSizeHint() const override { return {1, 0}; }
    int heightForWidth(int width) const override {
        if (!m_heights.contains(width))
            m_heights[width] = QLabel::heightForWidth(width);
        return m_heights[width];
    }

private:
    mutable QHash<int, int> m_heights;
};

QString tinted(const QString& text, const QColor& color) {
    return "<span style='color:" + color.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

/// One label holds them all, since a widget for each line would take too long to style. Entries with the same text are
/// gathered above one copy of it.
QString htmlOf(const std::vector<Entry>& entries) {
    constexpr QColor scopeColor{0xd9, 0xa8, 0x8a};
    auto texts = membersOf<QStringList>(entries, &Entry::text);
    texts.removeDuplicates();
    QString html;
    for (const QString& text : texts) {
        html += QString("<p style='margin-top:%1px; margin-bottom:0; line-height:110%'>").arg(html.isEmpty() ? 0 : 9);
        for (const Entry& entry : entries)
            if (entry.text == text && !entry.subject.isEmpty())
                html += "<span style='font-weight:500'>" + entry.subject.toHtmlEscaped() + "</span>&nbsp;&nbsp; " +
                        tinted(entry.scope, scopeColor) + "<br>";
        html += tinted(text, theme::dimText) + "</p>";
    }
    return html;
}

void addGroup(QVBoxLayout& column, const char* iconName, const QString& title, const std::vector<Entry>& entries) {
    if (entries.empty())
        return;
    constexpr int iconSide = 16;
    constexpr int gap = 6;
    QVBoxLayout* card =
        addCard(column, title, entries.size() > 1 ? theme::label(QString::number(entries.size()), true) : nullptr);
    card->setContentsMargins(10, 8, 12, 10);
    card->setSpacing(gap);
    auto* icon = new QLabel;
    icon->setPixmap(theme::icon(iconName).pixmap(iconSide));
    static_cast<QBoxLayout*>(card->itemAt(0)->layout())->insertWidget(0, icon);
    auto* body = new WrappedText(card->parentWidget());
    body->setTextFormat(Qt::RichText);
    body->setWordWrap(true);
    body->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body->setContentsMargins(iconSide + gap, 0, 0, 0);

    body->setText(htmlOf(entries));
    body->ensurePolished();
    card->addWidget(body);
    card->addStretch();
}

std::vector<Entry> entriesOf(const Diagnostics& problems, Severity severity) {
    std::vector<Entry> entries;
    for (const Diagnostic& problem : problems)
        if (problem.severity == severity)
            entries.push_back({fileNameOf(problem.file),
                               problem.line > 0 ? LossReport::tr("line %1").arg(problem.line) : QString(),
                               theme::asSentence(problem.message)});
    return entries;
}

/// The shortest way to name some of the materials.
QString scopeOf(const QStringList& some, const QStringList& all) {
    if (some.isEmpty() || all.size() == 1)
        return {};
    QStringList others = all;
    others.removeIf([&](const QString& name) { return some.contains(name); });
    if (others.isEmpty())
        return LossReport::tr("All materials");
    return 2 * others.size() < some.size() ? LossReport::tr("All but %1").arg(shortList(others)) : shortList(some);
}

std::vector<Entry> entriesOf(const std::vector<Loss>& losses, Loss::Kind kind, const QStringList& materials) {
    std::vector<Entry> entries;
    for (const Loss& loss : losses)
        if (loss.kind == kind)
            entries.push_back({loss.feature, scopeOf(loss.materials, materials), loss.consequence});
    return entries;
}

} // namespace

LossReport::LossReport(QWidget* parent) : QScrollArea(parent) {
    setAccessibleName(tr("Report"));
    prepareColumn(*this);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void LossReport::showWaiting() {
    replaceColumn(*this, [](QVBoxLayout& column) {
        column.setContentsMargins({});
        column.addWidget(makeHint(tr("Checking what carries over…")));
    });
}

void LossReport::showPlan(const ExportPlan& plan, const QStringList& materials) {
    replaceColumn(*this, [&](QVBoxLayout& column) {
        column.setContentsMargins({});
        column.setSpacing(6);
        addGroup(column, "error", tr("Fix before exporting"), entriesOf(plan.problems, Severity::Error));
        if (!hasErrors(plan.problems) &&
            std::ranges::all_of(plan.losses, [](const Loss& loss) { return loss.kind == Loss::NeedsSetUp; }))
            addGroup(column, "done", tr("Everything carries over"),
                     {{.text = tr("Nothing is left out or approximated.")}});
        addGroup(column, "left-out", tr("Left out"), entriesOf(plan.losses, Loss::LeftOut, materials));
        addGroup(column, "approximated", tr("Approximated"), entriesOf(plan.losses, Loss::Approximated, materials));
        addGroup(column, "to-do", tr("To set up in the engine"), entriesOf(plan.losses, Loss::NeedsSetUp, materials));
        addGroup(column, "warning", tr("Warnings"), entriesOf(plan.problems, Severity::Warning));
        column.setStretch(column.count() - 1, 1); // Down to the foot of the list of files beside it.
    });
}

} // namespace toon
