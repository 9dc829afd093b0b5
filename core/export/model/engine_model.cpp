#include "core/export/model/engine_model.h"

#include "core/base/paths.h"
#include "core/export/model/gltf_model_writer.h"

namespace toon {

GltfFile engineModel(const ExportSource& source, ExportPlan& plan, UvSets uvSets) {
    GltfFile file = gltfFromModel(*source.model, source.name, plan, uvSets);
    for (const MaterialSlot& slot : source.model->slots)
        file.json()["materials"].push_back({{"name", slot.name}});
    if (suffixOf(source.model->source) == "vrm")
        plan.lose(Loss::LeftOut, "VRM avatar data",
                  "A plain glTF model has no humanoid map, gaze or licence. The licence still applies.");
    return file;
}

} // namespace toon
