#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/base/paths.h"
#include "core/document/contact_sheet.h"

namespace toon::cli {
namespace {

/// `take` draws on the stage, and adds to the problems.
Diagnostics writePicture(const ViewOptions& view, const QString& output,
                         const std::function<QImage(Stage&, Diagnostics&)>& take) {
    if (suffixOf(output) != "png")
        throw InputError(output, "pictures are written as .png");
    Stage stage(view);
    if (stage.document().sources().contains(absolutePath(output)))
        throw InputError(output, "is one of the input's own textures, so it is not replaced");
    Diagnostics problems;
    const QImage picture = take(stage, problems);
    if (!hasErrors(problems))
        writeFile(output, encodePng(picture));
    return problems;
}

} // namespace

Diagnostics render(const ViewOptions& view, const QString& output) {
    return writePicture(view, output, [](Stage& stage, Diagnostics& problems) {
        problems = stage.draw(stage.scene());
        return stage.picture();
    });
}

Diagnostics sheet(const ViewOptions& view, SheetSettings settings, const QString& output) {
    settings.cellSize = view.size;
    checkImageSize({view.size.width() * int(settings.columns.values.size()), view.size.height() * settings.rowCount()},
                   output);
    return writePicture(view, output, [&](Stage& stage, Diagnostics& problems) {
        std::vector<QImage> pictures;
        for (const Scene& scene : sheetScenes(stage.scene(), settings)) {
            merge(problems, stage.draw(scene));
            pictures.push_back(stage.picture());
        }
        return composeSheet(pictures, settings);
    });
}

} // namespace toon::cli
