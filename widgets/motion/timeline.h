#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace toon {

class Scrubber;

/// Chooses a clip, and plays or scrubs it and the springs. It hides while the model has neither.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session& session, QWidget* parent = nullptr);

    QAction* playAction() const { return m_play; }

private:
    void listClips();
    void showPlayhead();
    void togglePlaying();

    Session& m_session;
    QAction* m_play;
    QComboBox* m_clips;
    Scrubber* m_scrubber;
    QLabel* m_time;
};

} // namespace toon
