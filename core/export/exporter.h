#pragma once

#include "core/export/code_check.h"
#include "core/export/export_plan.h"

namespace toon {

struct ExportTarget {
    QString id;
    QString title;
    /// `programs` are those of the source's materials.
    void (*plan)(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan);
    ShaderLanguage language; ///< The strictest that it needs a node's code to be.
};

const std::vector<ExportTarget>& exportTargets();

ExportPlan planExport(const ExportSource& source, const ExportTarget& target, const QString& folder);

} // namespace toon
