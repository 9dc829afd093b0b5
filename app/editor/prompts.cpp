#include "app/editor/prompts.h"

#include "core/base/paths.h"
#include "widgets/theme/theme.h"

#include <QPushButton>

namespace toon {
namespace {

void describe(QMessageBox& box, const char* icon, const QString& headline, const QString& detail) {
    box.setWindowTitle("Toonsmith");
    box.setIconPixmap(theme::icon(icon).pixmap(32));
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b>");
    box.setInformativeText(theme::wrappedTip(detail));
}

} // namespace

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton suggested,
                                const QMap<QMessageBox::StandardButton, QString>& labels) {
    QMessageBox box(parent);
    describe(box, "warning", question, detail);
    box.setStandardButtons(buttons);
    box.setDefaultButton(suggested);
    for (const QMessageBox::StandardButton button : labels.keys())
        box.button(button)->setText(labels[button]);
    return QMessageBox::StandardButton(box.exec());
}

bool confirm(QWidget* parent, const QString& question, const QStringList& details, const QString& verb) {
    constexpr int mostLines = 10;
    QMessageBox box(parent);
    QStringList shown = details.mid(0, mostLines);
    if (details.size() > mostLines)
        shown << QMessageBox::tr("… and %1 more, under Show Details.").arg(details.size() - mostLines);
    describe(box, "warning", question, shown.join('\n'));
    if (details.size() > mostLines)
        box.setDetailedText(details.join('\n'));
    box.setStandardButtons(QMessageBox::Ok | QMessageBox::Cancel);
    box.button(QMessageBox::Ok)->setText(verb);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Ok;
}

void showFailure(QWidget* parent, const Diagnostic& cause) {
    auto* box = new QMessageBox(parent);
    const QString place = cause.line > 0
                              ? QMessageBox::tr("%1, line %2").arg(fileNameOf(cause.file), QString::number(cause.line))
                              : fileNameOf(cause.file);
    describe(*box, "error", place, theme::asSentence(cause.message) + "\n\n" + cause.file);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace toon
