#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace toon {

class NumberField;

/// Turns the selected bone.
class BonesPage : public QWidget {
    Q_OBJECT

public:
    explicit BonesPage(Session& session, QWidget* parent = nullptr);

private:
    void refresh();
    void turn(glm::vec3 degrees, Gesture gesture);

    Session& m_session;
    QLabel* m_title = nullptr;
    QToolButton* m_reset;
    QPushButton* m_resetAll;
    std::array<NumberField*, 3> m_angles{};
};

} // namespace toon
