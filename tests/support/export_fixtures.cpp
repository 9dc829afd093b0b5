#include "tests/support/export_fixtures.h"

#include "core/base/lookup.h"
#include "core/document/exporting/export_source.h"
#include "tests/support/fixtures.h"

namespace toon::test {

ExportPlan planOf(const QString& input, const QString& target, const QString& folder) {
    return planExport(exportSourceOf(Document(openContents(input, "builtin:cube"))),
                      *findBy(exportTargets(), &ExportTarget::id, target), folder);
}

QByteArray bytesOf(const ExportPlan& plan, const QString& path) {
    const PlannedFile* file = findBy(plan.files, &PlannedFile::path, path);
    return file ? file->bytes : QByteArray();
}

QString reportOf(const ExportPlan& plan) {
    return textOf(plan.report({}));
}

} // namespace toon::test
