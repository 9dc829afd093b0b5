#pragma once

#include "core/shadergen/shader_text.h"

#include <QSet>

#include <map>

namespace toon {

/// The hand-written files around generated code, shaders/passes and shaders/portable, as read at one moment.
class ShaderFiles {
public:
    static ShaderFiles load();

    /// Adds a file, named from shaders/, to `text`. Each `#include "file"` is expanded, and `#include <material>`
    /// becomes `material`. Throws InputError.
    void expand(const QString& name, ShaderText& text, const ShaderText& material = {}) const;

    const QSet<QString>& sources() const { return m_sources; }

private:
    void expandPath(const QString& path, ShaderText& text, const ShaderText& material, QSet<QString>& included) const;

    std::map<QString, QString> m_files;
    QSet<QString> m_sources;
    QString m_root;
};

} // namespace toon
