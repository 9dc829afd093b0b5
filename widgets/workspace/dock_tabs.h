#pragma once

#include <QObject>
#include <QPointF>

class QDockWidget;
class QMainWindow;
class QTabBar;

namespace toon {

/// Lets a dock's tab stand in for its title bar, which would only say the same again. Pulling a tab out of its row,
/// or double-clicking it, floats the dock, and its title bar is then back for docking it anywhere.
class DockTabs : public QObject {
    Q_OBJECT

public:
    DockTabs(QMainWindow& window, QList<QDockWidget*> docks);

    /// Call after laying the docks out in code.
    void update();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow& m_window;
    QList<QDockWidget*> m_docks;
    QPointF m_pressedAt;
};

} // namespace toon
