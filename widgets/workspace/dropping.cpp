#include "widgets/workspace/dropping.h"

#include "core/assets/image.h"
#include "core/assets/ramp_import.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "widgets/controls/file_dialogs.h"

namespace toon {
namespace {

bool isRampFile(const QString& path) {
    return QStringList{"toonramp", "ggr", "gpl"}.contains(suffixOf(path));
}

void applyRamp(Session& session, const QString& path) {
    Document& document = session.document();
    const Ramp ramp = importRamp(path);
    // Our own presets are copied: nobody means to edit the installed files.
    const bool isShared = suffixOf(path) == "toonramp" && !path.startsWith(dataPath("resources"));
    const Gesture oneStep = newGesture();
    if (!session.currentRamp())
        edits::applyTemplate(document, document.selectedSlots(), builtinReference("ramp"), oneStep);
    if (const std::optional<PinAddress> pin = session.currentRamp()) {
        edits::setPinOfSelection(document, *pin, isShared ? RampValue{{}, path} : RampValue{ramp}, oneStep);
        session.chooseRamp(*pin);
    }
}

void applyImage(Session& session, const QString& path) {
    const auto material = session.currentMaterial();
    const auto base = material->findParameter("baseMap");
    if (!base)
        throw InputError(path,
                         Session::tr("this material has no base texture; drop the image on one of its texture slots"));
    const Gesture oneStep = newGesture();
    const auto shade = material->findParameter("shadeMap");
    if (shade && material->parameter<TextureRef>("shadeMap") == material->parameter<TextureRef>("baseMap"))
        edits::setPinOfSelection(session.document(), {shade->node->id, shade->pin->name}, TextureRef{path}, oneStep);
    edits::setPinOfSelection(session.document(), {base->node->id, base->pin->name}, TextureRef{path}, oneStep);
}

} // namespace

bool canApplyToSelection(const Document& document, const QString& reference) {
    return isBuiltin(reference) || isRampFile(reference) || imageSuffixes.contains(suffixOf(reference)) ||
           (document.isLook() && suffixOf(reference) == "toonmat");
}

void applyToSelection(Session& session, const QString& reference) {
    Document& document = session.document();
    if (isBuiltin(reference))
        edits::applyTemplate(document, document.selectedSlots(), reference);
    else if (suffixOf(reference) == "toonmat")
        edits::assignMaterial(document, document.selectedSlots(), reference);
    else if (isRampFile(reference))
        applyRamp(session, reference);
    else
        applyImage(session, reference);
}

} // namespace toon
