#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/export/export_plan.h"

namespace toon {

/// Brings the images that a file names by a URI into its buffer. One that cannot be read is a problem of the plan.
void embedImages(GltfFile& file, ExportPlan& plan);

} // namespace toon
