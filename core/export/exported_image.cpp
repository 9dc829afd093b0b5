#include "core/export/exported_image.h"

#include "core/assets/image_cache.h"
#include "core/base/paths.h"
#include "core/export/checked_image.h"

namespace toon {

std::optional<ExportedImage> exportedImage(const TextureRef& texture, ColorSpace readAs,
                                           const ExportedMaterial& material, ExportPlan& plan) {
    try {
        const CheckedImage checked = checkedImage(readImageBytes(texture), texture.path, readAs);
        if (checked.isClipped)
            plan.lose(Loss::Approximated, fileNameOf(texture.path), "It becomes a PNG, which clips any value above 1.",
                      material.name);
        return checked.image;
    } catch (const InputError& error) {
        merge(plan.problems, {textureProblem(texture, error.diagnostic(), material.resolved->file)});
        return std::nullopt;
    }
}

} // namespace toon
