#pragma once

#include "core/base/color.h"
#include "core/document/edits/gesture.h"

#include <QWidget>

class QLineEdit;

namespace toon {

class ColorPlane;
class NumberField;

/// An inline picker: hue and shade by eye, hex, an eyedropper, saved colours, and a boost beyond white for HDR.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    explicit ColorPicker(QWidget* parent = nullptr);

    void setColor(const Color& color);

Q_SIGNALS:
    void edited(const toon::Color& color, toon::Gesture gesture);

private:
    void choose(const Color& base, Gesture gesture);
    void takeHex();

    Color m_color{glm::vec3(-1.0f)};
    Color m_base; ///< Before the boost.
    ColorPlane* m_plane;
    QLineEdit* m_hex;
    NumberField* m_boost;
};

/// A swatch that opens a picker beneath itself.
class ColorField : public QWidget {
    Q_OBJECT

public:
    explicit ColorField(QWidget* parent = nullptr);

    void setColor(const Color& color);

Q_SIGNALS:
    void edited(const toon::Color& color, toon::Gesture gesture);

private:
    void showPicker(bool isShown);

    Color m_color;
    class Swatch* m_swatch;
    ColorPicker* m_picker = nullptr;
};

} // namespace toon
