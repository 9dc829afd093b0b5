#include "tests/support/suites.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return toon::test::runSuites(QCoreApplication::arguments());
}
