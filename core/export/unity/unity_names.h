#pragma once

#include <QByteArray>
#include <QString>

namespace toon {

/// Only letters, digits, spaces, hyphens and underscores: ShaderLab's strings have no escapes.
QString plainName(const QString& name);
/// Unity finds the ends of a shader's programs by their words alone, so these are put in lower case.
QString withoutProgramMarkers(QString text);
/// "lit_color_2" gives "LitColor_2". Different identifiers stay different.
QByteArray pascalCase(const QString& snakeCase);

} // namespace toon
