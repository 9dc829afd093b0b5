#pragma once

#include <QString>

#include <exception>
#include <vector>

namespace toon {

enum class Severity { Error, Warning };

/// A problem in the user's input: where it is and what causes it.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString file;
    QString message;
    int line = 0; ///< From 1; 0 where no line applies.
    QString node; ///< The id of the graph node at fault, if any.

    /// "file:line: error: message", which terminals and editors know how to follow.
    QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);
/// Appends those of `more` that `diagnostics` does not hold yet.
void merge(Diagnostics& diagnostics, const Diagnostics& more);

/// Thrown when input cannot be used at all. Problems that leave something usable are returned as Diagnostics.
class InputError : public std::exception {
public:
    explicit InputError(Diagnostic diagnostic);
    InputError(const QString& file, const QString& message, int line = 0);

    const Diagnostic& diagnostic() const { return m_diagnostic; }
    const char* what() const noexcept override { return m_text.constData(); }

private:
    Diagnostic m_diagnostic;
    QByteArray m_text;
};

inline QString inQuotes(const QString& text) {
    return '"' + text + '"';
}

} // namespace toon
