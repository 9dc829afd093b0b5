#pragma once

#include "core/bake/outline_normals.h"
#include "core/export/export_plan.h"

namespace toon {

struct OutlineModel {
    QByteArray glb;
    Diagnostics warnings;
};

/// The source's model as a binary glTF with outline normals in its vertices. A glTF file keeps all else that it holds;
/// any other is written as the glTF export would write it. Throws InputError and Cancelled.
OutlineModel bakeOutlineModel(const ExportSource& source, OutlineStore store, Progress& progress);

} // namespace toon
