#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QCheckBox;
class QStackedWidget;

namespace toon {

/// Expressions, bones and springs, a page each. The last two can show the skeleton in the viewport.
class PosePanel : public QWidget {
    Q_OBJECT

public:
    explicit PosePanel(Session& session, QWidget* parent = nullptr);

    void setInView(bool isInView);

private:
    Session& m_session;
    QStackedWidget* m_pages;
    QCheckBox* m_showsSkeleton;
    std::array<bool, 3> m_pageShowsSkeleton{false, true, false};
    bool m_isInView = false;
};

} // namespace toon
