#include "app/cli/stage.h"
#include "core/assets/roles.h"
#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/document/reloading.h"
#include "core/material/material_file.h"

namespace toon::cli {

Diagnostics list(const QString& what) {
    if (what == "templates") {
        std::ranges::for_each(builtinTemplates(), print);
        return {};
    }
    const NodeLibrary library = loadBuiltinNodes();
    for (const auto& [id, node] : library.nodes)
        print(id);
    return library.problems;
}

Diagnostics info(const QString& input, const PlacementOptions& placement, bool asJson) {
    const Document document(openInput(input, placement));
    const Model& model = document.model();
    const Rig& rig = *model.rig;
    Diagnostics problems = fileProblems(document.contents());
    Json json{{"triangles", model.triangleCount()},
              {"bones", rig.skeletonSize()},
              {"animations", membersOf<std::vector<QString>>(rig.clips, &Clip::name)},
              {"morphs", membersOf<std::vector<QString>>(rig.expressions, &Expression::name)},
              {"springs", rig.springs.springs.size()},
              {"bounds", {{"min", toJson(model.bounds.min)}, {"max", toJson(model.bounds.max)}}}};
    QStringList materialLines;
    for (size_t slot = 0; slot < model.slots.size(); ++slot) {
        const QString name = document.isLook() ? model.slots[slot].name : document.name();
        const auto resolved = document.resolved(document.state().slots[slot]);
        merge(problems, resolved->problems);
        json["materials"].push_back({{"name", name}, {"role", roleFromName(name)}});
        materialLines << "  " + name + " (" + roleFromName(name) + ')';
    }
    if (asJson) {
        print(formatJson(json).trimmed());
        return problems;
    }
    const glm::vec3 size = model.bounds.max - model.bounds.min;
    print(QString("Triangles: %1\nBones: %2\nSprings: %3")
              .arg(model.triangleCount())
              .arg(rig.skeletonSize())
              .arg(rig.springs.springs.size()));
    print(QString::asprintf("Size: %.3g x %.3g x %.3g m", size.x, size.y, size.z));
    for (const auto& [label, names] :
         {std::pair("Animations: ", rig.clipNames()), std::pair("Morphs: ", rig.expressionNames())})
        print(label + (names.isEmpty() ? "none" : names.join(", ")));
    print("Materials:\n" + materialLines.join('\n'));
    return problems;
}

} // namespace toon::cli
