#include "widgets/workspace/dock_tabs.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMouseEvent>
#include <QTabBar>

namespace toon {

DockTabs::DockTabs(QMainWindow& window, QList<QDockWidget*> docks)
    : QObject(&window), m_window(window), m_docks(std::move(docks)) {
    for (QDockWidget* dock : m_docks) {
        connect(dock, &QDockWidget::dockLocationChanged, this, &DockTabs::update, Qt::QueuedConnection);
        connect(dock, &QDockWidget::topLevelChanged, this, &DockTabs::update, Qt::QueuedConnection);
        connect(dock->toggleViewAction(), &QAction::toggled, this, &DockTabs::update, Qt::QueuedConnection);
    }
}

void DockTabs::update() {
    for (QDockWidget* dock : m_docks) {
        const bool hasTab =
            !dock->isFloating() && std::ranges::any_of(m_window.tabifiedDockWidgets(dock), [](QDockWidget* other) {
                return !other->isHidden() && !other->isFloating();
            });
        QWidget* stub = dock->titleBarWidget();
        if (hasTab == (stub != nullptr))
            continue;
        dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
        delete stub;
    }
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        bar->installEventFilter(this);
}

bool DockTabs::eventFilter(QObject* watched, QEvent* event) {
    constexpr int pullDistance = 30;
    const auto* bar = qobject_cast<QTabBar*>(watched);
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!bar || !mouse || mouse->button() != Qt::LeftButton)
        return false;
    // Measured on the screen, since choosing a tab may move the whole row.
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedAt = mouse->globalPosition();
    const bool isPulledOut = event->type() == QEvent::MouseButtonRelease &&
                             std::abs(mouse->globalPosition().y() - m_pressedAt.y()) > pullDistance;
    if (!isPulledOut && event->type() != QEvent::MouseButtonDblClick)
        return false;
    for (QDockWidget* dock : m_docks) {
        if (dock->windowTitle() == bar->tabText(bar->currentIndex())) {
            QMetaObject::invokeMethod(
                dock,
                [dock, place = mouse->globalPosition().toPoint()] {
                    dock->setFloating(true);
                    dock->move(place - QPoint(40, 10));
                },
                Qt::QueuedConnection);
        }
    }
    return false;
}

} // namespace toon
