#pragma once

#include "core/document/gesture.h"
#include "core/render/lighting.h"

#include <QWidget>

namespace toon {

class ColorField;
class NumberField;

/// The controls of one light.
class LightEditor : public QWidget {
    Q_OBJECT

public:
    explicit LightEditor(Light::Kind kind, QWidget* parent = nullptr);

    Light::Kind kind() const { return m_light.kind; }
    void setLight(const Light& light);

Q_SIGNALS:
    void edited(const toon::Light& light, toon::Gesture gesture);

private:
    void takeFields(Gesture gesture);

    Light m_light;
    ColorField* m_color;
    NumberField* m_strength;
    QList<NumberField*> m_place; ///< Two angles, or a position and a range.
};

} // namespace toon
