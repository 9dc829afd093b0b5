#include "core/export/export_plan.h"

#include "core/assets/image.h"
#include "core/assets/image_cache.h"
#include "core/base/paths.h"

namespace toon {

std::optional<ExportedImage> exportedImage(const TextureRef& texture, ColorSpace readAs,
                                           const ResolvedMaterial& material, ExportPlan& plan) {
    try {
        const QByteArray bytes = readImageBytes(texture);
        // Decoding also keeps a material from carrying off a file that is not an image.
        const QImage pixels = decodeImage(bytes, texture.path);
        const QString suffix = portableImageSuffix(bytes);
        if (pixels.format() == QImage::Format_RGBA16FPx4)
            plan.lose(material, fileNameOf(texture.path) + " becomes a PNG, which clips any value above 1");
        return suffix.isEmpty() ? ExportedImage{encodePng(encodedAs(pixels, readAs)), "png"}
                                : ExportedImage{bytes, suffix};
    } catch (const InputError& error) {
        merge(plan.report, {textureProblem(texture, error.diagnostic(), material.file)});
        return std::nullopt;
    }
}

} // namespace toon
