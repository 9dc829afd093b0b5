#include "app/cli/stage.h"

#include "core/assets/builtin_meshes.h"
#include "core/assets/model_loader.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/document/files/reloading.h"
#include "core/material/edits/effect_wiring.h"
#include "core/material/validation.h"
#include "core/material/value_json.h"

#include <QFileInfo>

namespace toon::cli {
namespace {

void applyEffect(Document& document, const QString& type, const QString& input) {
    for (const MaterialId id : document.contents().usedMaterials())
        edits::changeMaterial(document, id, {}, [&](Material& material, const ResolvedMaterial& resolved) {
            const NodeDefinition* effect = resolved.library->find(type);
            if (!effect || !isEffect(*effect))
                throw InputError(input, "--add: " + inQuotes(type) + " is not a node that can be added unwired");
            addEffect(material, resolved, *effect);
        });
}

/// A parameter's pin, or that of the first node of a type.
std::optional<ResolvedMaterial::BoundPin> findSetting(const ResolvedMaterial& material, const QString& name) {
    const Node* node = findBy(material.graph.nodes, &Node::type, name.section('.', 0, 0));
    const NodeDefinition* definition = node ? material.definition(*node) : nullptr;
    if (const InputPin* pin = definition ? findPin(*definition, name.section('.', 1)) : nullptr)
        return {{node, pin}};
    return material.findParameter(name);
}

void applySetting(Document& document, const QString& setting, const QString& input) {
    const QString name = setting.section('=', 0, 0);
    const Value value = parseValue(setting.section('=', 1));
    QStringList known;
    bool isFound = false;
    for (const MaterialId id : document.contents().usedMaterials()) {
        const auto resolved = document.resolved(id);
        if (hasErrors(resolved->problems) && resolved->graph.nodes.empty())
            throw InputError(resolved->problems.front());
        known << parameterNames(resolved->graph);
        if (const auto bound = findSetting(*resolved, name)) {
            if (const QString objection = objectionToValue(value, *bound->pin); !objection.isEmpty())
                throw InputError(input, "--set " + name + ": " + objection);
            edits::setPin(document, id, {bound->node->id, bound->pin->name}, value);
            isFound = true;
        }
    }
    known.removeDuplicates();
    if (!isFound)
        throw InputError(input, "--set: there is no parameter " + inQuotes(name) + "; there are " + known.join(", "));
}

Camera cameraFor(const Document& document, const ViewOptions& view, bool isSaved, const QString& input) {
    Camera camera = document.camera();
    camera.fovDegrees = view.fov.value_or(camera.fovDegrees);
    if (!isSaved)
        camera.frame(document.model().bounds, float(view.size.width()) / float(view.size.height()));
    camera.eye = view.eye.value_or(camera.eye);
    camera.target = view.target.value_or(camera.target);
    if (camera.eye == camera.target)
        throw InputError(input, "the camera would be at the very point that it looks at");
    return camera;
}

void applyMotion(EditState& state, const ViewOptions& view, const QString& input) {
    const Rig& rig = *state.model->rig;
    if (!view.animation.isEmpty())
        requireName(view.animation, rig.clipNames(), "animation", input);
    for (const auto& [name, weight] : view.pose.expressions) {
        requireName(name, rig.expressionNames(), "morph or expression", input);
        state.pose.expressions[name] = weight;
    }
    for (const auto& [name, degrees] : view.pose.turns) {
        requireName(name, rig.skeletonNames(), "bone", input);
        state.pose.turns[name] = degrees;
    }
    for (const QString& name : view.springChains) {
        requireName(name, rig.skeletonNames(), "bone", input);
        state.physics.chains.try_emplace(name);
    }
    state.physics.wind = view.wind.value_or(state.physics.wind);
    state.physics.isOn &= !view.isStiff;
}

std::shared_ptr<const Model> placedAsAsked(const std::shared_ptr<const Model>& model, const PlacementOptions& options,
                                           const QString& input) {
    const Placement& own = model->placement;
    Placement placement = options.up ? Placement::standingOn(*options.up) : own;
    placement.forward = options.forward.value_or(placement.forward);
    placement.scale = options.scale.value_or(own.scale);
    if (!placement.isValid())
        throw InputError(input, "--up and --forward cannot lie on the same axis");
    return placed(model, placement);
}

void applyLighting(Lighting& lighting, const ViewOptions& view) {
    lighting.sun.place = view.light.value_or(lighting.sun.place);
    lighting.background = view.background.value_or(lighting.background);
    if (view.isPlain)
        lighting = lighting.plain();
}

QString meshReference(const QString& mesh) {
    const QString name = mesh.isEmpty() ? "sphere" : mesh;
    const bool isFile = !builtinMeshNames.contains(name) && (QFileInfo::exists(name) || name.contains('.'));
    return isFile ? absolutePath(name) : isBuiltin(name) ? name : builtinReference(name);
}

} // namespace

Contents openInput(const QString& input, const PlacementOptions& placement) {
    Contents contents = openContents(absolutePath(input), meshReference({}));
    contents.state.model = placedAsAsked(contents.state.model, placement, input);
    return contents;
}

void requireName(const QString& name, const QStringList& known, const QString& kind, const QString& input) {
    if (!known.contains(name))
        throw InputError(input, "there is no " + kind + ' ' + inQuotes(name) + "; " +
                                    (known.isEmpty() ? "the model has none" : "there are " + known.join(", ")));
}

void Stage::open(const QString& input) {
    Loading loading;
    Contents contents = openAsViewed(input, loading);
    m_builder.images().adopt(loading.images());
    applyMotion(contents.state, m_view, input);
    applyLighting(contents.state.lighting, m_view);

    const bool hasCamera = contents.camera.has_value();
    m_document = std::make_unique<Document>(std::move(contents));
    m_sources += m_document->sources();
    m_document->setCamera(cameraFor(*m_document, m_view, hasCamera, input));
    for (const QString& effect : m_view.effects)
        applyEffect(*m_document, effect, input);
    for (const QString& setting : m_view.settings)
        applySetting(*m_document, setting, input);
    m_sources += m_document->sources();
    scene(); // Takes hold of the images that `loading` has started to decode.
}

Scene Stage::scene(double later) {
    Scene scene = m_builder.build(*m_document, {m_view.animation, m_view.time + later});
    scene.hasTransparentBackground = m_view.isTransparent;
    scene.time = float(m_view.time + later);
    return scene;
}

Diagnostics Stage::draw(const Scene& scene) {
    HeadlessRenderer& gpu = m_gpu ? *m_gpu : m_gpu.emplace(m_view.size, m_view.samples);
    Diagnostics problems = fileProblems(m_document->contents());
    merge(problems, gpu.render(scene));
    Renderer::finish();
    m_drawn = scene;
    return problems;
}

Contents Stage::openAsViewed(const QString& input, Loading& loading) {
    if (isSingleMaterial(input)) {
        if (!m_previewMesh)
            m_previewMesh = placedAsAsked(loadModel(meshReference(m_view.mesh)), m_view.placement, input);
        return openMaterial(absolutePath(input), m_previewMesh);
    }
    Contents contents = openContents(absolutePath(input), {}, loading);
    if (!m_view.mesh.isEmpty())
        throw InputError(input, "has a model of its own; --mesh is for a single material");
    contents.state.model = placedAsAsked(contents.state.model, m_view.placement, input);
    return contents;
}

} // namespace toon::cli
