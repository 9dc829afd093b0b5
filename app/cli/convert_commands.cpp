#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/assets/model_loader.h"
#include "core/assets/ramp_import.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/edits.h"
#include "core/document/export_source.h"
#include "core/material/ramp_file.h"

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

} // namespace

Diagnostics importModel(const QString& model, const PlacementOptions& placement, const QString& folder,
                        bool mayReplace) {
    if (!modelSuffixes.contains(suffixOf(model)))
        throw InputError(model, "is not a model (." + modelSuffixes.join(", .") + ')');
    const Contents contents = openInput(model, placement);
    const QString lookPath = absolutePath(folder) + '/' + stemOf(model) + ".toonlook";
    const SavePlan plan = planSave(contents, lookPath, folderOf(lookPath));
    if (!mayReplace && wouldOverwrite(plan.files.back()))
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
    const bool isMaterial = isBuiltin(input) || suffixOf(input) == "toonmat" || suffixOf(input) == "toonlook";
    const Ramp ramp = isMaterial ? firstRampOf(input) : importRamp(input);
    if (absolutePath(input) == absolutePath(output) && suffixOf(output) == "png")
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

Diagnostics exportInput(const QString& input, const QString& target, const QString& folder, bool mayReplace) {
    const Document document(openInput(input));
    ExportPlan plan = planExport(exportSourceOf(document), *findBy(exportTargets(), &ExportTarget::id, target));
    if (!mayReplace && !hasErrors(plan.report))
        for (const QString& path : foreignFiles(plan, folder))
            plan.report.push_back(
                {Severity::Error, path, "was not written by an export, or was edited since; --force replaces it"});
    if (hasErrors(plan.report))
        return plan.report;
    writeExport(plan, folder);
    for (const PlannedFile& file : plan.files)
        print(folder + '/' + file.path);
    return plan.report;
}

} // namespace toon::cli
