#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/export/export_plan.h"
#include "core/export/model/uv_sets.h"

namespace toon {

/// The source's model as a glTF file that any engine reads: uncompressed, placed, with its bones, morphs and clips.
/// Each slot is a material that holds only its name. Every primitive has tangents and two UV sets, and in TEXCOORD_2
/// the outline normals that shaders/portable/smooth_normal.glsl reads.
GltfFile engineModel(const ExportSource& source, ExportPlan& plan, UvSets uvSets = UvSets::WithOutlineNormals);

} // namespace toon
