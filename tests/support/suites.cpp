#include "tests/support/suites.h"

#include "core/base/paths.h"

#include <map>

namespace toon::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept {
    return suites().emplace(stemOf(file), std::move(make)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical() << "There is no suite" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace toon::test
