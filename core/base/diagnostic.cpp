#include "core/base/diagnostic.h"

#include <QDir>

#include <algorithm>

namespace toon {

QString Diagnostic::toString() const {
    QString place = QDir::toNativeSeparators(file);
    if (line > 0)
        place += ':' + QString::number(line);
    if (!place.isEmpty())
        place += ": ";
    return place + (severity == Severity::Error ? "error: " : "warning: ") + message;
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

void merge(Diagnostics& diagnostics, const Diagnostics& more) {
    for (const Diagnostic& each : more)
        if (std::ranges::find(diagnostics, each) == diagnostics.end())
            diagnostics.push_back(each);
}

InputError::InputError(Diagnostic diagnostic)
    : m_diagnostic(std::move(diagnostic)), m_text(m_diagnostic.toString().toUtf8()) {}

InputError::InputError(const QString& file, const QString& message, int line)
    : InputError(Diagnostic{Severity::Error, file, message, line}) {}

} // namespace toon
