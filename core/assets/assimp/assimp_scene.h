#pragma once

#include "core/assets/model_builder.h"

struct aiScene;

namespace toon {

/// Gives the builder a scene's nodes, meshes, skins, morphs and clips. Each mesh's material is Assimp's index of it.
void readAssimpScene(const aiScene& scene, ModelBuilder& builder);

} // namespace toon
