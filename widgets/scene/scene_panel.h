#pragma once

#include "core/document/document.h"

#include <QScrollArea>

class QVBoxLayout;

namespace toon {

/// The lights, sky, background and lens.
class ScenePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ScenePanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void rebuild();
    void addLightCard(QVBoxLayout& column, int index);
    void addColor(QVBoxLayout& card, const QString& label, Color Lighting::*member);
    QWidget* makeAddButton();
    void change(const QString& text, const std::function<void(Lighting&)>& change, Gesture gesture = Gesture::None);

    Document& m_document;
    std::vector<Light::Kind> m_kinds;
    std::vector<std::function<void(const Lighting&)>> m_refreshers;
};

} // namespace toon
