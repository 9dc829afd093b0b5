#pragma once

#include "core/export/export_plan.h"

namespace toon {

struct ExportTarget {
    QString id;
    QString title;
    void (*plan)(const ExportSource& source, ExportPlan& plan);
};

const std::vector<ExportTarget>& exportTargets();

ExportPlan planExport(const ExportSource& source, const ExportTarget& target);

/// The files in `folder` that the plan would replace although no export wrote them, or they were edited since.
QStringList foreignFiles(const ExportPlan& plan, const QString& folder);
/// Writes the files that differ, all or none. Throws InputError.
void writeExport(const ExportPlan& plan, const QString& folder);

} // namespace toon
