#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/base/paths.h"

namespace toon::cli {

Diagnostics render(const ViewOptions& view, const QString& output) {
    if (suffixOf(output) != "png")
        throw InputError(output, "pictures are written as .png");
    Stage stage(view);
    if (stage.document().sources().contains(absolutePath(output)))
        throw InputError(output, "is one of the input's own textures, so it is not replaced");
    Diagnostics problems = stage.draw(stage.scene());
    if (!hasErrors(problems))
        writeFile(output, encodePng(stage.picture()));
    return problems;
}

} // namespace toon::cli
