#include "tests/support/suites.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return toon::test::runSuites(QCoreApplication::arguments());
}
