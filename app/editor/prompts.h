#pragma once

#include "core/base/diagnostic.h"

#include <QMessageBox>

namespace toon {

/// A message box that shows file names as the plain text that they are.
QMessageBox::StandardButton ask(QWidget* parent, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton suggested,
                                const QMap<QMessageBox::StandardButton, QString>& labels = {});
/// Whether the user wants to go on, with a button that says `verb`.
bool confirm(QWidget* parent, const QString& question, const QStringList& details, const QString& verb);
/// Returns at once.
void showFailure(QWidget* parent, const Diagnostic& cause);

} // namespace toon
