#pragma once

#include "core/base/color.h"

#include <QColor>
#include <QIcon>

class QLabel;
class QToolButton;

namespace toon::theme {

inline constexpr QColor window{0x1b, 0x1c, 0x21};
inline constexpr QColor panel{0x25, 0x27, 0x2d};
inline constexpr QColor card{0x2f, 0x32, 0x3a};
inline constexpr QColor raised{0x3b, 0x3f, 0x49};
inline constexpr QColor field{0x19, 0x1a, 0x1f};
inline constexpr QColor border{0x47, 0x4b, 0x57};
inline constexpr QColor text{0xe2, 0xe3, 0xe9};
inline constexpr QColor dimText{0xa2, 0xa6, 0xb3};
inline constexpr QColor faintText{0x6c, 0x70, 0x7d};
inline constexpr QColor accent{0xff, 0x9f, 0x63};
inline constexpr QColor selection{0x5a, 0x43, 0x38};
inline constexpr QColor error{0xff, 0x6b, 0x6b};

constexpr int fieldHeight = 22;
constexpr qreal cornerRadius = 4.0;

/// Styles the whole application.
void apply();

/// One of resources/icons, by its stem.
QIcon icon(const QString& name);
QToolButton* iconButton(const QString& iconName, const QString& tip, QWidget* parent = nullptr);
/// A label that never reads the user's text as markup.
QLabel* label(const QString& content, bool isDim = false, QWidget* parent = nullptr);
/// Plain text as a tool tip that wraps.
QString wrappedTip(const QString& content);
/// A diagnostic's message, to stand by itself.
QString asSentence(const QString& message);
/// Leaves a gap while the widget is hidden, so that its neighbours stay where they are.
void keepPlace(QWidget* widget);
/// Sets a property that the style sheet selects on.
void setState(QWidget* widget, const char* name, bool isOn);

/// Clipped to what a screen shows.
QColor toQColor(const Color& color, float alpha = 1.0f);
Color toColor(const QColor& color);
/// What shows through transparent things.
QBrush checkerboard();

} // namespace toon::theme
