#pragma once

#include "core/base/diagnostic.h"

namespace toon {

/// Shader source that remembers which file each line came from. Drivers disagree about #line, so none is written.
class ShaderText {
public:
    /// Adds generated lines.
    void add(const QString& lines) { add(lines, {}, 0); }
    void add(const QString& lines, const QString& file, int firstLine);
    void add(const ShaderText& other);

    const QString& text() const { return m_text; }

    /// The errors in a GLSL compiler's log, each at its real file and line, or else at `fallbackFile`.
    Diagnostics explain(const QString& log, const QString& fallbackFile) const;

private:
    struct Span {
        int firstLine;
        QString file;
        int firstLineInFile;
    };

    QString m_text;
    int m_lineCount = 0;
    std::vector<Span> m_spans;
};

/// A float as every target reads one: shortest, and never without a point.
QString floatLiteral(float number);

} // namespace toon
