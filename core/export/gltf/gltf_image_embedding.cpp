#include "core/export/gltf/gltf_image_embedding.h"

#include "core/assets/image.h"
#include "core/assets/image_cache.h"
#include "core/assets/texture_finder.h"
#include "core/base/parallel.h"
#include "core/export/checked_image.h"

namespace toon {
namespace {

/// The format in which a texture's extension asks for this image; null if none does.
const char* mimeTypeAskedFor(const JsonReader& root, size_t image) {
    for (const JsonReader& texture : root.items("textures"))
        for (const auto& [extension, mimeType] :
             {std::pair("EXT_texture_webp", "image/webp"), std::pair("MSFT_texture_dds", "image/vnd-ms.dds")})
            if (const auto source = texture.find({"extensions", extension, "source"});
                source && source->json() == image)
                return mimeType;
    return nullptr;
}

/// An image that a file names by a URI, on its way into the file's buffer.
struct OutsideImage {
    size_t index = 0;
    const char* mimeType = nullptr; ///< Unless that is settled already, it becomes a PNG or a JPEG.
    QString path;
    QByteArray bytes;
    bool isRead = false; ///< From the URI itself.
    std::optional<Diagnostic> problem;

    /// Does nothing once there is a problem.
    void attempt(const std::function<void()>& step) {
        try {
            if (!problem)
                step();
        } catch (const InputError& error) {
            problem = {Severity::Warning, error.diagnostic().file, error.diagnostic().message};
        }
    }

    void load() {
        if (!isRead)
            bytes = readFile(path);
        if (mimeType) {
            decodeImage(bytes, path); // Only to refuse what is no image.
            return;
        }
        const ExportedImage image = checkedImage(bytes, path, ColorSpace::Srgb).image;
        bytes = image.bytes;
        mimeType = image.suffix == "png" ? "image/png" : "image/jpeg";
    }
};

} // namespace

void embedImages(GltfFile& file, ExportPlan& plan) {
    TextureFinder finder(file.path());
    std::vector<OutsideImage> images;
    const std::vector<JsonReader> entries = file.reader().items("images");
    for (size_t index = 0; index < entries.size(); ++index) {
        if (!entries[index].find("uri"))
            continue;
        OutsideImage& image = images.emplace_back(OutsideImage{index, mimeTypeAskedFor(file.reader(), index)});
        image.attempt([&] {
            const std::optional<QByteArray> inUri = file.embeddedImage(entries[index]);
            image.isRead = inUri.has_value();
            image.bytes = inUri.value_or(QByteArray());
            image.path = inUri ? file.path() : finder.find(entries[index]["uri"].as<QString>()).path;
        });
    }
    parallelFor(int(images.size()), [&](int index) { images[index].attempt([&] { images[index].load(); }); });

    for (OutsideImage& image : images) {
        if (image.problem) {
            merge(plan.problems, {*image.problem});
            continue;
        }
        const int view = file.addView(std::exchange(image.bytes, {}));
        Json& entry = file.json()["images"][image.index];
        entry.erase("uri");
        entry.update({{"bufferView", view}, {"mimeType", image.mimeType}});
    }
}

} // namespace toon
