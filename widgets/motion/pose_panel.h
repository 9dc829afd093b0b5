#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QStackedWidget;

namespace toon {

/// Expressions, bones and springs, a page each. The viewport shows the skeleton while a page needs it.
class PosePanel : public QWidget {
    Q_OBJECT

public:
    explicit PosePanel(Session& session, QWidget* parent = nullptr);

    /// A dock behind another still counts as visible, so its owner must say.
    void setInView(bool isInView);

private:
    Session& m_session;
    QStackedWidget* m_pages;
    bool m_isInView = false;
};

} // namespace toon
