#include "core/document/exporting/planned_scene.h"

#include "core/base/paths.h"
#include "core/document/scene/scene_builder.h"

#include <QTemporaryDir>

namespace toon {

Scene plannedScene(const ExportPlan& plan) {
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw InputError(scratch.path(), scratch.errorString());
    const PlannedFile& model = plan.files.at(0);
    const QString path = scratch.filePath(fileNameOf(model.path));
    writeFile(path, model.bytes);
    return SceneBuilder().build(Document(openContents(path, {})));
}

} // namespace toon
