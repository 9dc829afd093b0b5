#include "core/assets/model_loader.h"

#include "core/assets/assimp/assimp_process.h"
#include "core/assets/builtin_meshes.h"
#include "core/assets/gltf/gltf_file.h"
#include "core/assets/gltf/gltf_model.h"
#include "core/assets/pmx/pmx_model.h"
#include "core/base/files.h"
#include "core/base/paths.h"

namespace toon {
namespace {

Model readModel(const QString& reference, Loading& loading) {
    if (isBuiltin(reference)) {
        std::optional<Model> mesh = builtinMesh(builtinName(reference));
        if (!mesh)
            throw InputError(reference, "no such mesh; there are " + builtinMeshNames.join(", "));
        return std::move(*mesh);
    }
    checkReadable(reference);
    if (!modelSuffixes.contains(suffixOf(reference)))
        throw InputError(reference, "is not a material, a look or a model (." + modelSuffixes.join(", .") + ')');
    return GltfFile::isGltfPath(reference) ? readGltfModel(reference, loading)
           : suffixOf(reference) == "pmx"  ? readPmxModel(reference, loading)
                                           : readModelApart(reference, loading);
}

} // namespace

std::shared_ptr<const Model> loadModel(const QString& reference, Loading& loading) {
    return std::make_shared<const Model>(readModel(reference, loading));
}

std::shared_ptr<const Model> loadModel(const QString& reference) {
    Loading unwatched;
    return loadModel(reference, unwatched);
}

} // namespace toon
