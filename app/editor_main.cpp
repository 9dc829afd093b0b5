#include "app/editor/main_window.h"
#include "core/base/log.h"
#include "core/base/paths.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTranslator>

int main(int argc, char** argv) {
    toon::log::start();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Toonsmith");
    QApplication::setApplicationName("Toonsmith");
    QApplication::setDesktopFileName("toonsmith");
    QApplication::setApplicationVersion(TOONSMITH_VERSION);

    QTranslator translator;
    if (translator.load(QLocale(), "toonsmith", "_", toon::dataPath("resources/translations")))
        QApplication::installTranslator(&translator);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(QApplication::translate("main", "An editor for toon materials."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "FILE", QApplication::translate("main", "A .toonmat, a .toonlook, a model or builtin:NAME"), "[FILE]");
    arguments.process(application);

    try {
        toon::theme::apply();
        toon::MainWindow window;
        window.show();
        const QStringList files = arguments.positionalArguments();
        window.start(files.isEmpty() ? QString() : toon::absolutePath(files.front()));
        return QApplication::exec();
    } catch (const toon::InputError& error) {
        qCritical().noquote() << error.diagnostic().toString();
        return 1;
    }
}
