#pragma once

#include "core/document/document.h"
#include "widgets/controls/form.h"

#include <QScrollArea>

namespace toon {

/// The lights, sky, background, lens and effects on the whole picture.
class ScenePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ScenePanel(Document& document, QWidget* parent = nullptr);

    void setInView(bool isInView);

private:
    void refresh();
    void rebuild();
    void addCameraCard(QVBoxLayout& column);

    Document& m_document;
    std::vector<Light::Kind> m_kinds; ///< Of the lights that have cards.
    Form m_form;
    bool m_isInView = false;
};

} // namespace toon
