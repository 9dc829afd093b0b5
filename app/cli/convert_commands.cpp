#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/assets/model_loader.h"
#include "core/assets/ramp_import.h"
#include "core/base/input_files.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/document/edits/setting_up.h"
#include "core/material/ramps/ramp_file.h"

namespace toon::cli {
namespace {

Ramp firstRampOf(const QString& input) {
    const Document document(openInput(input));
    for (const MaterialId id : document.contents().usedMaterials()) {
        const auto resolved = document.resolved(id);
        if (const Diagnostic* error = findBy(resolved->problems, &Diagnostic::severity, Severity::Error))
            throw InputError(*error);
        if (const std::vector<PinAddress> pins = edits::rampPins(*resolved); !pins.empty())
            return std::get<RampValue>(*edits::pinValue(*resolved, pins.front())).ramp;
    }
    throw InputError(input, "has no ramp");
}

void setUp(Document& document, const std::map<QString, QString>& roles) {
    const Model& model = document.model();
    Character character = characterOf(document);
    for (const auto& [name, role] : roles) {
        const MaterialSlot* slot = findBy(model.slots, &MaterialSlot::name, name);
        if (!slot)
            throw InputError(model.source, "--role: there is no material " + inQuotes(name) + "; there are " +
                                               membersOf<QStringList>(model.slots, &MaterialSlot::name).join(", "));
        if (!roleNames.contains(role))
            throw InputError(model.source,
                             "--role: there is no role " + inQuotes(role) + "; there are " + roleNames.join(", "));
        character.roles[int(slot - model.slots.data())] = Role(roleNames.indexOf(role));
    }
    Progress unwatched;
    edits::applySetUp(document, planSetUp(character, unwatched));
}

} // namespace

Diagnostics importModel(const QString& model, const PlacementOptions& placement, const ImportOptions& options) {
    if (!modelSuffixes.contains(suffixOf(model)))
        throw InputError(model, "is not a model (." + modelSuffixes.join(", .") + ')');
    Document document(openInput(model, placement));
    if (options.setsUp)
        setUp(document, options.roles);
    Contents contents = document.contents();
    contents.camera.reset(); // So that a picture of any shape frames the model.
    const QString lookPath = absolutePath(options.folder) + '/' + stemOf(model) + ".toonlook";
    const SavePlan plan = planSave(contents, lookPath, folderOf(lookPath));
    if (!options.mayReplace && wouldOverwrite(plan.files.back()))
        throw InputError(lookPath, "exists and differs from a fresh import; --force replaces it");
    writeFiles(plan.files);
    print(lookPath);

    Diagnostics warnings = contents.state.model->warnings;
    for (const MaterialSlot& slot : contents.state.model->slots)
        for (const TextureRef& texture : slot.described.textures())
            if (texture.mayBeMissing)
                merge(warnings, {{Severity::Warning, model, "texture " + texture.path + ": file not found"}});
    return warnings;
}

Diagnostics convertRamp(const QString& input, const QString& output, int width, int bits) {
    const bool isInMaterial = isSingleMaterial(input) || suffixOf(input) == "toonlook";
    const Ramp ramp = isInMaterial ? firstRampOf(input) : importRamp(input);
    if (suffixOf(output) == "png" && InputFiles({input}).contains(output))
        throw InputError(output, "is the input itself, so it is not replaced");
    if (suffixOf(output) == "toonramp") {
        writeFile(output, serializeRamp(ramp));
        return {};
    }
    if (suffixOf(output) != "png")
        throw InputError(output, "ramps are written as .png or .toonramp");
    const RampTexels baked = bakeRamp(ramp, width);
    writeFile(output, encodePng(rampImage(baked, bits)));
    if (baked.exceedsWhite())
        return {{Severity::Warning, input, "has colours brighter than white, which a PNG clips"}};
    return {};
}

} // namespace toon::cli
