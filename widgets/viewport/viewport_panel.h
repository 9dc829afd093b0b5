#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QPushButton;
class QToolBar;

namespace toon {

class Navigator;
class Viewport;

/// The viewport with its tools, and a banner for the first error. Without OpenGL it explains itself instead.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Session& session, QWidget* parent = nullptr);

    /// Null without OpenGL.
    Viewport* viewport() const { return m_viewport; }

Q_SIGNALS:
    void bannerClicked();

private:
    void addMeshMenu();
    void addModeMenu();
    void addCameraMenu();
    void addViewTools();
    void takeScreenshot();
    void showFirstError();

    Session& m_session;
    QToolBar* m_tools;
    QPushButton* m_banner;
    Viewport* m_viewport = nullptr;
    Navigator* m_navigator = nullptr;
};

} // namespace toon
