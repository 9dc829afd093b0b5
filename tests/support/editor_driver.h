#pragma once

#include "app/editor/main_window.h"
#include "tests/support/fixtures.h"
#include "widgets/viewport/viewport.h"

#include <QMenu>
#include <QMessageBox>

namespace toon {
class RampStrip;
}

namespace toon::test {

/// The real window, shown and active. Points in the viewport are given as fractions of its size.
class Editor : public MainWindow {
public:
    Editor();

    void activate();
    /// Returns once opening has succeeded or failed.
    void load(const QString& reference);
    void drop(const QString& reference, QPointF place = {0.02, 0.5});
    /// Triggers the action with this text.
    void trigger(const QString& text);

    template <typename T>
    T* find(const QString& name = {}) {
        QCoreApplication::processEvents(); // Layouts settle, and replaced widgets go.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return findChild<T*>(name);
    }

    Viewport& viewport();
    QPoint pointAt(QPointF place);
    /// What the viewport shows right now, without what lies over it.
    QImage shownPicture();
    /// Waits until the viewport has caught up with the document.
    QImage picture();
    QColor colorAt(QPointF place) { return picture().pixelColor(pointAt(place)); }
    /// Waits for thumbnails too.
    void finishIdleWork();
    int compileCount();
};

/// A visible control, by its text or its accessible name; null if there is none.
template <typename T>
T* findControl(Editor& editor, const QString& name) {
    editor.find<QWidget>();
    for (T* each : editor.findChildren<T*>())
        if (each->isVisible() && (each->accessibleName() == name || each->property("text") == name))
            return each;
    return nullptr;
}

/// Likewise, but it must be there.
template <typename T>
T* control(Editor& editor, const QString& name) {
    T* found = findControl<T>(editor, name);
    if (!found)
        qFatal("there is no control called %s", qPrintable(name));
    return found;
}

void press(Editor& editor, const QString& button);
void drag(QWidget* widget, QPoint from, const QList<QPoint>& through, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers keys = {});
void scroll(QWidget* widget, QPoint point, int notches);
/// Clicks a number field and types.
void startTyping(QWidget* field, const QString& text);
/// Likewise, and presses Enter.
void type(QWidget* field, const QString& text);
QPoint stopHandle(const RampStrip& strip, int index);

// These answer the next dialog to open.
void chooseFileWhenAsked(const QString& path);
void cancelWhenAsked();
void typeWhenAsked(const QString& text);
void answerWhenAsked(QMessageBox::StandardButton button);

} // namespace toon::test
