#pragma once

#include <QStringList>

namespace toon::cli {

/// Runs one command and returns the exit code: 0 on success, 1 on bad input and 2 on bad usage.
int run(const QStringList& arguments);

} // namespace toon::cli
