#include "app/cli/command_line.h"
#include "core/base/log.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    toon::log::start();
    return toon::cli::run(QCoreApplication::arguments().mid(1));
}
