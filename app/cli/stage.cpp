#include "app/cli/stage.h"

#include "core/assets/builtin_meshes.h"
#include "core/base/paths.h"
#include "core/document/edits.h"
#include "core/document/reloading.h"
#include "core/material/validation.h"
#include "core/material/value_json.h"

#include <QFileInfo>

namespace toon::cli {
namespace {

void applySetting(Document& document, const QString& setting, const QString& input) {
    const QString name = setting.section('=', 0, 0);
    const Value value = parseValue(setting.section('=', 1));
    QStringList known;
    for (const MaterialId id : document.contents().usedMaterials()) {
        const auto resolved = document.resolved(id);
        if (hasErrors(resolved->problems) && resolved->graph.nodes.empty())
            throw InputError(resolved->problems.front());
        known << parameterNames(resolved->graph);
        if (const auto bound = resolved->findParameter(name)) {
            if (const QString objection = objectionToValue(value, *bound->pin); !objection.isEmpty())
                throw InputError(input, "--set " + name + ": " + objection);
            edits::setPin(document, id, {bound->node->id, bound->pin->name}, value);
        }
    }
    known.removeDuplicates();
    if (!known.contains(name))
        throw InputError(input, "--set: there is no parameter " + inQuotes(name) + "; there are " + known.join(", "));
}

Camera cameraFor(const Document& document, const ViewOptions& view, bool isSaved) {
    Camera camera = document.camera();
    camera.fovDegrees = view.fov.value_or(camera.fovDegrees);
    if (!isSaved)
        camera.frame(document.model().bounds, float(view.size.width()) / float(view.size.height()));
    camera.eye = view.eye.value_or(camera.eye);
    camera.target = view.target.value_or(camera.target);
    if (camera.eye == camera.target)
        throw InputError(view.input, "the camera would be at the very point that it looks at");
    return camera;
}

Contents arranged(Contents contents, const ViewOptions& view) {
    Lighting& lighting = contents.state.lighting;
    lighting.sun.place = view.light.value_or(lighting.sun.place);
    lighting.background = view.background.value_or(lighting.background);
    if (view.isPlain)
        lighting = lighting.plain();
    const bool hasCamera = contents.camera.has_value();
    Document document(std::move(contents));
    document.setCamera(cameraFor(document, view, hasCamera));
    for (const QString& setting : view.settings)
        applySetting(document, setting, view.input);
    return document.contents();
}

} // namespace

Contents openInput(const QString& input, const QString& mesh) {
    const QString name = mesh.isEmpty() ? "sphere" : mesh;
    const bool isFile = !builtinMeshNames.contains(name) && (QFileInfo::exists(name) || name.contains('.'));
    Contents contents = openContents(absolutePath(input), isFile            ? absolutePath(name)
                                                          : isBuiltin(name) ? name
                                                                            : builtinReference(name));
    if (!mesh.isEmpty() && contents.kind == Contents::WholeLook)
        throw InputError(input, "has a model of its own; --mesh is for a single material");
    return contents;
}

Stage::Stage(const ViewOptions& view)
    : m_view(view), m_document(arranged(openInput(view.input, view.mesh), view)), m_first(scene()),
      m_target(view.size, view.samples) {}

Scene Stage::scene() {
    Scene scene = m_builder.build(m_document);
    scene.hasTransparentBackground = m_view.isTransparent;
    scene.time = m_view.time;
    return scene;
}

Diagnostics Stage::draw(const Scene& scene) {
    Diagnostics problems = fileProblems(m_document.contents());
    merge(problems, m_renderer.render(scene, m_target));
    Renderer::finish();
    return problems;
}

QImage Stage::picture() const {
    return m_target.read();
}

} // namespace toon::cli
