#pragma once

#include <QStringList>

#include <functional>

namespace toon {

/// "litColor" and "lit-color" both give "lit" and "color". Anything but ASCII letters and digits only separates.
QStringList wordsOf(const QString& name);
/// "litColor" gives "Lit colour".
QString labelFor(const QString& name);

/// "Hair.001", as Blender tells a copy apart, gives "Hair".
QString withoutCopyNumber(QString name);

/// `base`, or else `base`, `separator` and the lowest number from 2 that makes it free.
QString uniqueName(const QString& base, const QString& separator, const std::function<bool(const QString&)>& isTaken);

} // namespace toon
