#include "tests/support/editor_driver.h"

#include "core/base/paths.h"
#include "widgets/ramp/ramp_strip.h"
#include "widgets/viewport/viewport_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>

namespace toon::test {
namespace {

constexpr int patience = 60000;

template <typename Dialog>
void whenOpen(const std::function<void(Dialog&)>& answer) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            answer(*dialog);
        }
    });
    poll->start(10);
}

int compilesOnceIdle(RenderThread& thread) {
    int count = -1;
    QObject receiver;
    thread.submit(&receiver, {}, [&count](Gpu& gpu) {
        return [&count, compiled = gpu.renderer.compileCount()] { count = compiled; };
    });
    return QTest::qWaitFor([&] { return count >= 0; }, patience) ? count : -1;
}

} // namespace

Editor::Editor() {
    setWindowState({});
    setGeometry(0, 0, 1366, 768);
    resetLayout();
    show();
    activate();
}

void Editor::activate() {
    QVERIFY(QTest::qWaitForWindowExposed(this));
    activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(this));
}

void Editor::load(const QString& reference) {
    open(reference);
    QVERIFY(QTest::qWaitFor([this] { return !isOpening(); }, patience));
}

void Editor::drop(const QString& reference, QPointF place) {
    QMimeData data;
    data.setUrls({isBuiltin(reference) ? QUrl(reference) : QUrl::fromLocalFile(reference)});
    const QPoint point = viewport().mapTo(this, pointAt(place));
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(windowHandle(), &enter);
    QCoreApplication::sendEvent(windowHandle(), &release);
    QCoreApplication::processEvents();
}

void Editor::trigger(const QString& text) {
    for (QAction* action : findChildren<QAction*>())
        if (action->text() == text)
            return action->trigger();
    QFAIL(qPrintable("there is no action " + text));
}

Viewport& Editor::viewport() {
    return *viewportPanel().viewport();
}

QPoint Editor::pointAt(QPointF place) {
    return QPointF(place.x() * viewport().width(), place.y() * viewport().height()).toPoint();
}

QImage Editor::picture() {
    QCoreApplication::processEvents();
    return QTest::qWaitFor([this] { return viewport().isUpToDate(); }, patience) ? shownPicture() : QImage();
}

QImage Editor::shownPicture() {
    QImage image(viewport().size(), QImage::Format_RGB32);
    viewport().render(&image, {}, {}, {});
    return image;
}

void Editor::finishIdleWork() {
    QTest::qWait(700); // Longer than the pause that thumbnails wait for.
    compilesOnceIdle(session().previewThread());
}

int Editor::compileCount() {
    return compilesOnceIdle(session().renderThread());
}

void press(Editor& editor, const QString& button) {
    QTest::mouseClick(control<QAbstractButton>(editor, button), Qt::LeftButton);
}

void drag(QWidget* widget, QPoint from, const QList<QPoint>& through, Qt::MouseButton button,
          Qt::KeyboardModifiers keys) {
    constexpr int stepsPerLeg = 4;
    QTest::mousePress(widget, button, keys, from);
    for (const QPoint& to : through) {
        for (int step = 1; step <= stepsPerLeg; ++step) {
            const QPointF point = QPointF(from) + QPointF(to - from) * step / stepsPerLeg;
            QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, button, keys);
            QCoreApplication::sendEvent(widget, &move);
        }
        from = to;
    }
    QTest::mouseRelease(widget, button, keys, from);
}

void scroll(QWidget* widget, QPoint point, int notches) {
    QWheelEvent wheel(point, widget->mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(widget, &wheel);
}

void startTyping(QWidget* field, const QString& text) {
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClicks(field->findChild<QLineEdit*>(), text);
}

void type(QWidget* field, const QString& text) {
    startTyping(field, text);
    QTest::keyClick(field->findChild<QLineEdit*>(), Qt::Key_Return);
}

QPoint stopHandle(const RampStrip& strip, int index) {
    return strip.places().handle(strip.gradient().at(index)).center().toPoint();
}

void chooseFileWhenAsked(const QString& path) {
    whenOpen<QFileDialog>([path](QFileDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

void cancelWhenAsked() {
    whenOpen<QDialog>([](QDialog& dialog) { dialog.reject(); });
}

void typeWhenAsked(const QString& text) {
    whenOpen<QInputDialog>([text](QInputDialog& dialog) {
        dialog.setTextValue(text);
        dialog.accept();
    });
}

void answerWhenAsked(QMessageBox::StandardButton button) {
    whenOpen<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
}

} // namespace toon::test
