#pragma once

#include <QStringList>

namespace toon {

/// "litColor" and "lit-color" both give "lit" and "color". Anything but ASCII letters and digits only separates.
QStringList wordsOf(const QString& name);
/// "litColor" gives "Lit colour".
QString labelFor(const QString& name);

} // namespace toon
