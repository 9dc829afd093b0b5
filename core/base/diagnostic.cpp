#include "core/base/diagnostic.h"

#include <QDir>

#include <algorithm>
#include <unordered_set>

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
    const auto hash = [](const Diagnostic& each) { return qHashMulti(0, each.message, each.file); };
    std::unordered_set<Diagnostic, decltype(hash)> missing(more.begin(), more.end());
    for (size_t i = 0; i < diagnostics.size() && !missing.empty(); ++i)
        missing.erase(diagnostics[i]);
    for (const Diagnostic& each : more)
        if (missing.erase(each) > 0)
            diagnostics.push_back(each);
}

InputError::InputError(Diagnostic diagnostic)
    : m_diagnostic(std::move(diagnostic)), m_text(m_diagnostic.toString().toUtf8()) {}

InputError::InputError(const QString& file, const QString& message, int line)
    : InputError(Diagnostic{Severity::Error, file, message, line}) {}

} // namespace toon
