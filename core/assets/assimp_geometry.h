#pragma once

#include "core/assets/model.h"

struct aiScene;

namespace toon {

/// Fills in a model's triangles, bone count and animation names, with every mesh placed and skinned into its rest
/// pose and then moved by `toWorld`. Each part's slot is the index of its Assimp material. Throws InputError.
void readGeometry(const aiScene& scene, const glm::mat4& toWorld, Model& model);

} // namespace toon
