#pragma once

#include <QString>

/// The developer's log, on standard error. What users must know is a Diagnostic instead.
namespace toon::log {

/// Routes Qt's messages here too. SPDLOG_LEVEL=debug in the environment shows timings and compiles.
void start();

void debug(const QString& message);

} // namespace toon::log
