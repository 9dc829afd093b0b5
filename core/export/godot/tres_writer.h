#pragma once

#include "core/material/value.h"

namespace toon {

/// Builds the text of a ShaderMaterial resource. Each add function returns how a property refers to the result.
class TresWriter {
public:
    QString addExternal(const QString& type, const QString& relativePath);
    QString addSubResource(const QString& type, const QStringList& properties);
    /// Embedded as half floats, so that no import setting can compress or clip it.
    QString addRamp(const Ramp& ramp);

    QByteArray finish(const QStringList& properties) const;

    static QString literal(const Value& number);
    static QString literal(const QString& text);

private:
    QStringList m_externals;
    QStringList m_externalPaths;
    QStringList m_subResources;
};

} // namespace toon
