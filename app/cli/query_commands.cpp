#include "app/cli/stage.h"
#include "core/bake/setup/survey.h"
#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/document/edits/setting_up.h"
#include "core/document/files/reloading.h"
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
    Character character = characterOf(document);
    if (const std::optional<Role> named = roleFromName(document.name()); named && !document.isLook())
        character.roles.emplace(0, *named);
    Progress unwatched;
    const Survey survey = surveyCharacter(character, unwatched);
    QStringList materialLines;
    for (size_t slot = 0; slot < model.slots.size(); ++slot) {
        const QString name = document.isLook() ? model.slots[slot].name : document.name();
        const auto resolved = document.resolved(document.state().slots[slot]);
        merge(problems, resolved->problems);
        const QString& role = roleNames[int(survey.slots[slot].role)];
        json["materials"].push_back({{"name", name}, {"role", role}});
        materialLines << "  " + name + " (" + role + ')';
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
