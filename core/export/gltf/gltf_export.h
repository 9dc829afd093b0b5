#pragma once

#include "core/export/export_plan.h"

namespace toon {

/// NAME.glb, or NAME.vrm for a VRM 1.0 source, with MToon 1.0 materials. A glTF source keeps everything but its
/// materials; any other gives its mesh in the rest pose.
void planGltf(const ExportSource& source, ExportPlan& plan);

} // namespace toon
