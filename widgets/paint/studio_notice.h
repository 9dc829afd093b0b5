#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace toon {

class MapJobs;
class PaintStudio;

/// A card that says what stands between the artist and painting, and offers the way on. It hides when nothing does.
class StudioNotice : public QFrame {
    Q_OBJECT

public:
    StudioNotice(PaintStudio& studio, MapJobs& jobs);

private:
    void refresh();
    void say(const QString& text, const QString& offer = {}, std::function<void()> accept = {});

    PaintStudio& m_studio;
    MapJobs& m_jobs;
    QLabel* m_text;
    QPushButton* m_offer;
    QPushButton* m_cancel;
    std::function<void()> m_accept;
};

} // namespace toon
