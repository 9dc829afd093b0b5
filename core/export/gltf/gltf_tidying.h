#pragma once

#include "core/assets/gltf/gltf_file.h"

#include <set>

// What a glTF file needs once its materials have been replaced.
namespace toon {

/// The names of the extensions that have an object anywhere in `json`.
std::set<std::string> extensionsIn(const Json& json);
/// Lists those that are new since `before`, and takes those that are gone off both lists.
void listExtensions(Json& json, const std::set<std::string>& before);

/// Drops the textures, images and samplers that nothing refers to, and renumbers the rest. An extension that we do not
/// know may refer to any, so with one of those all stay.
void dropUnusedTextures(Json& json);

/// Of the primitives that have this material. "COLOR" stands for all its sets, whose numbers may have no gap.
void dropAttribute(Json& json, size_t material, const char* name);

/// Gives each primitive the UV sets that its material's textures read, as Toonsmith reads a mesh that lacks them.
void addMissingUvs(GltfFile& file);

} // namespace toon
