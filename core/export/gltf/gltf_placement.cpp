#include "core/export/gltf/gltf_placement.h"

#include "core/assets/motion/transform.h"

namespace toon {

void applyPlacement(GltfFile& file, const Placement& placement) {
    if (placement == Placement() || file.reader().items("scenes").empty())
        return;
    const Transform transform = Transform::fromMatrix(placement.matrix());
    const glm::quat& turn = transform.rotation;
    Json& nodes = file.json()["nodes"];
    Json& scene = file.json()["scenes"][size_t(file.reader().get<int>("scene"))];
    nodes.push_back({{"name", "Placement"},
                     {"rotation", toJson(glm::vec4(turn.x, turn.y, turn.z, turn.w))},
                     {"scale", toJson(transform.scale)},
                     {"children", scene["nodes"]}});
    scene["nodes"] = Json::array({nodes.size() - 1});
}

} // namespace toon
