#include "widgets/workspace/session.h"

#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/document/files/reloading.h"
#include "core/material/edits/graph_edits.h"
#include "core/material/material_file.h"

namespace toon {

Session::Session(QObject* parent) : QObject(parent), m_document(newMaterial()), m_scene(m_document) {
    connect(&m_document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes == Document::Everything)
            m_renderProblems.clear();
        if (changes & Document::Files)
            gatherProblems();
        if (changes & Document::Slots)
            selectBone(m_selectedBone);
        // This also drops a previewed pin that the change has taken away.
        changeView([changes](ViewSettings& view) {
            if (changes & (Document::Selection | Document::Slots))
                view.previewedPin.reset();
        });
    });
    connect(&m_renderThread, &RenderThread::failed, this,
            [this](const Diagnostic& cause) { setRenderProblems({cause}); });
    connect(&m_scene.modelReloader(), &ModelReloader::problemChanged, this, &Session::gatherProblems);
    connect(&m_scene, &LiveScene::reloaded, this, [this](const QSet<QString>& paths) {
        for (const QString& path : paths)
            if (!suffixOf(path).isEmpty())
                Q_EMIT remarked(tr("%1 changed on disk").arg(fileNameOf(path)));
    });
    gatherProblems();
}

Contents Session::newMaterial(const QString& reference) {
    const Material material =
        reference.isEmpty() ? loadMaterial(dataPath("resources/samples/welcome.toonmat")) : Material{reference};
    Contents contents = untitledContents(material, tr("Untitled"), builtinReference("shaderball"));
    stageMaterial(contents);
    return contents;
}

void Session::stageMaterial(Contents& contents) {
    contents.camera = {{0.0f, 0.55f, 2.35f}, {0.0f, -0.01f, 0.0f}};
    contents.state.lighting.sun.place = {0.62f, 0.58f, 0.53f};
}

Diagnostics Session::problemsOf(const ResolvedMaterial& material, const Node& node) const {
    const NodeDefinition* definition = material.definition(node);
    Diagnostics found;
    for (const Diagnostic& problem : m_problems)
        if (problem.node.isEmpty() ? definition && problem.file == definition->code.file
                                   : (problem.node == node.id || problem.node.startsWith(node.id + '/')) &&
                                         (problem.file == material.file || problem.file == material.graphFile))
            found.push_back(problem);
    return found;
}

void Session::setRenderProblems(const Diagnostics& problems) {
    if (std::exchange(m_renderProblems, problems) != problems)
        gatherProblems();
}

bool Session::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        Q_EMIT failed(error.diagnostic());
        return false;
    }
}

std::optional<PinAddress> Session::currentRamp() const {
    const std::vector<PinAddress> pins = edits::rampPins(*currentMaterial());
    if (pins.empty())
        return std::nullopt;
    return std::ranges::find(pins, m_chosenRamp) != pins.end() ? m_chosenRamp : pins.front();
}

void Session::chooseRamp(const PinAddress& pin) {
    m_chosenRamp = pin;
    Q_EMIT rampChosen();
}

void Session::changeView(const std::function<void(ViewSettings&)>& change) {
    const ViewSettings before = m_view;
    change(m_view);
    if (m_view.previewedPin && outputWidth(*currentMaterial(), *m_view.previewedPin) == 0)
        m_view.previewedPin.reset();
    if (m_view != before)
        Q_EMIT viewChanged();
}

void Session::showSkeleton(SkeletonView view) {
    if (std::exchange(m_skeletonView, view) != view)
        Q_EMIT skeletonViewChanged();
}

void Session::selectBone(const QString& name) {
    const QString known = m_document.model().rig->findBone(name) >= 0 ? name : QString();
    if (std::exchange(m_selectedBone, known) != known)
        Q_EMIT skeletonViewChanged();
}

void Session::showHead(bool isShown) {
    if (std::exchange(m_showsHead, isShown) != isShown)
        Q_EMIT headViewChanged();
}

void Session::noteFrame(double milliseconds, bool hasCompiled) {
    (hasCompiled ? m_stats.compileMilliseconds : m_stats.frameMilliseconds) = milliseconds;
    Q_EMIT statsChanged();
}

void Session::gatherProblems() {
    Diagnostics problems = fileProblems(m_document.contents());
    if (const std::optional<Diagnostic>& problem = m_scene.modelReloader().problem())
        problems.push_back(*problem);
    if (!m_renderThread.isAvailable())
        problems.push_back({Severity::Error,
                            {},
                            tr("OpenGL 4.1 is not available, so nothing can be drawn. Install or update your "
                               "graphics driver. Editing, saving and exporting still work")});
    for (const MaterialId id : m_document.contents().usedMaterials())
        merge(problems, m_document.resolved(id)->problems);
    merge(problems, m_renderProblems);
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    if (std::exchange(m_problems, problems) != problems)
        Q_EMIT problemsChanged();
}

} // namespace toon
