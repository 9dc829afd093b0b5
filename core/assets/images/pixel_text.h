#pragma once

#include <QImage>

namespace toon {

/// One line of ASCII and degree signs, 11 pixels high, on a transparent ground. It needs no font and no
/// QGuiApplication, so it is the same on a build server and on any thread.
QImage pixelText(const QString& text, const QColor& color);

} // namespace toon
