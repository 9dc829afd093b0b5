#pragma once

#include "tests/support/fixtures.h"

namespace toon::test {

/// Runs toonsmith-cli with no display.
inline Finished cli(const QStringList& arguments, const QStringList& environment = {}) {
    return runProgram(QCoreApplication::applicationDirPath() + "/toonsmith-cli", arguments,
                      environment + QStringList{"DISPLAY=", "WAYLAND_DISPLAY="});
}

} // namespace toon::test
