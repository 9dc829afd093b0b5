#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace toon::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept;
/// Runs the suite that the first argument names, passing the rest to Qt Test; with no argument, runs them all.
int runSuites(QStringList arguments);

} // namespace toon::test

/// Makes a test class the suite that is named after its file.
#define TOON_SUITE(Class)                                                                                              \
    [[maybe_unused]] static const bool isRegistered =                                                                  \
        toon::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
