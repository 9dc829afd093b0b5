#pragma once

#include "core/assets/model_builder.h"
#include "core/assets/pmx/pmx_file.h"

namespace toon {

/// Each of the file's materials, in order, as an instance of builtin:mmd.
std::vector<MaterialSlot> readPmxMaterials(const PmxFile& file, ModelBuilder& builder);

/// What a material morph does at full weight, in that template's parameters.
std::vector<Expression::MaterialChange> materialChanges(const PmxFile& file, const PmxFile::MaterialMorph& morph);

} // namespace toon
