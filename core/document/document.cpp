#include "core/document/document.h"

#include "core/base/lookup.h"
#include "core/document/files/reloading.h"
#include "core/document/files/superseded_images.h"

namespace toon {

namespace {

/// Those that are other objects in the two states, or are in only one.
std::vector<MaterialId> replacedMaterials(const Contents& contents, const EditState& other) {
    std::vector<MaterialId> ids;
    for (const auto& [id, file] : contents.materialFiles) {
        const Shared<Material>* before = findIn(other.materials, id);
        const Shared<Material>* after = findIn(contents.state.materials, id);
        if ((before || after) && (!before || !after || before->get() != after->get()))
            ids.push_back(id);
    }
    return ids;
}

} // namespace

/// Holds the state on the other side of an edit, and trades it with the document's for undo and redo alike.
class Document::Command : public QUndoCommand {
public:
    Command(const QString& text, Document& document, EditState after, Gesture gesture)
        : QUndoCommand(text), m_document(document), m_other(std::move(after)), m_gesture(gesture) {}

    void undo() override { m_document.swapState(m_other); }
    void redo() override { m_document.swapState(m_other); }
    int id() const override { return m_gesture == Gesture::None ? -1 : int(m_gesture); }

    bool mergeWith(const QUndoCommand*) override {
        setObsolete(m_other == m_document.state());
        return true;
    }

    /// The undo stack only lends its commands as const.
    EditState& otherState() const { return m_other; }

private:
    Document& m_document;
    mutable EditState m_other;
    Gesture m_gesture;
};

Document::Document(Contents contents, QObject* parent)
    : QObject(parent), m_resolver({[this](const QString& path) -> const Material* {
                                       for (const MaterialId id : state().slots)
                                           if (m_contents.materialFiles.at(id).path == path)
                                               return material(id);
                                       return nullptr;
                                   },
                                   [this](const QString& path) { return m_contents.openRamp(path); }}) {
    reset(std::move(contents));
}

Document::~Document() {
    m_undoStack.disconnect(); // It signals as it empties, when its listeners may be gone.
}

void Document::reset(Contents contents) {
    m_contents = std::move(contents);
    if (!m_contents.camera) {
        m_contents.camera.emplace();
        m_contents.camera->frame(model().bounds, 1.0f);
    }
    m_extracted.clear();
    m_resolved.clear();
    m_resolver.forgetAll();
    m_currentSlot = 0;
    m_selectedSlots = {0};
    m_undoStack.clear();
    Q_EMIT changed(Everything);
}

QString Document::name() const {
    return isLook() ? m_contents.lookFile.name : m_contents.materialFiles.at(currentMaterial()).name;
}

QString Document::path() const {
    return isLook() ? m_contents.lookFile.path : m_contents.materialFiles.at(currentMaterial()).path;
}

bool Document::isModified() const {
    return m_contents.isLookModified() ||
           std::ranges::any_of(m_contents.keptMaterials(), [&](MaterialId id) { return m_contents.isModified(id); }) ||
           std::ranges::any_of(m_contents.rampFiles,
                               [&](const auto& entry) { return m_contents.isRampModified(entry.first); });
}

std::shared_ptr<const ResolvedMaterial> Document::resolved(MaterialId id) const {
    std::shared_ptr<const ResolvedMaterial>& known = m_resolved[id];
    if (!known) {
        const OpenFile<Material>& file = m_contents.materialFiles.at(id);
        known = std::make_shared<const ResolvedMaterial>(
            material(id) ? m_resolver.resolve(*material(id), file.path, file.name)
                         : ResolvedMaterial{.file = file.path, .library = m_resolver.library()});
    }
    return known;
}

QSet<QString> Document::sources() const {
    QSet<QString> paths{m_contents.lookFile.path, state().lighting.panorama};
    std::shared_ptr<const NodeLibrary> library;
    for (const MaterialId id : m_contents.usedMaterials()) {
        paths << m_contents.materialFiles.at(id).path;
        paths += resolved(id)->sources;
        if (library != resolved(id)->library) {
            library = resolved(id)->library;
            paths += library->sources;
        }
    }
    for (const auto& [path, ramp] : state().ramps)
        paths.remove(path);
    for (const auto& [path, file] : m_contents.rampFiles)
        paths << path;
    paths.remove({});
    return paths;
}

void Document::selectSlot(int slot, std::set<int> others) {
    others.insert(slot);
    if (slot == m_currentSlot && others == m_selectedSlots)
        return;
    m_currentSlot = slot;
    m_selectedSlots = std::move(others);
    Q_EMIT changed(Selection);
}

void Document::setCamera(const Camera& camera) {
    if (std::exchange(m_contents.camera, camera) != camera)
        Q_EMIT changed(View);
}

void Document::edit(const QString& text, const std::function<void(EditState&)>& change, Gesture gesture) {
    EditState after = state();
    change(after);
    if (after != state())
        m_undoStack.push(new Command(text, *this, std::move(after), gesture));
}

void Document::save(const QString& path) {
    SavePlan plan = planSave(m_contents, path, defaultMaterialFolder(path));
    writeFiles(plan.files);
    const Contents before = std::exchange(m_contents, std::move(plan.after));

    SupersededImages superseded(m_extracted, plan.extracted, m_contents);
    for (int step = 0; step < m_undoStack.count(); ++step)
        superseded.embedIn(static_cast<const Command*>(m_undoStack.command(step))->otherState());
    superseded.removeFiles(m_extracted);
    // What an earlier save wrote may just have been copied on.
    for (auto& [name, written] : m_extracted)
        if (const QString* copy = findIn(plan.extracted, written))
            written = *copy;
    m_extracted.merge(plan.extracted);

    QSet<QString> changedPaths;
    for (const MaterialId id : replacedMaterials(m_contents, before.state)) {
        m_resolved.erase(id);
        changedPaths << before.materialFiles.at(id).path << m_contents.materialFiles.at(id).path;
    }
    m_resolver.forget(changedPaths);
    forgetResolved(changedPaths);
    m_undoStack.setClean(); // Which also keeps a gesture from merging across the save.
    Q_EMIT changed(Materials | Files);
}

void Document::reload(const QSet<QString>& paths) {
    m_resolver.forget(paths);
    // Materials read an open ramp from the state, so it reaches them by the edit below, if it differs at all.
    QSet<QString> readFromDisk = paths;
    for (const auto& [path, file] : m_contents.rampFiles)
        readFromDisk.remove(path);
    forgetResolved(readFromDisk);
    const EditState next = reloadOwnFiles(m_contents, paths);
    edit(tr("Reload from disk"), [&](EditState& state) { state = next; });
    Q_EMIT changed(Materials | Files);
}

void Document::swapState(EditState& other) {
    useExtractedFiles(other, m_extracted);
    std::swap(m_contents.state, other);
    ++m_revision;
    const EditState& now = state();

    QSet<QString> changedPaths;
    for (const MaterialId id : replacedMaterials(m_contents, other)) {
        m_resolved.erase(id);
        changedPaths << m_contents.materialFiles.at(id).path;
    }
    if (now.ramps != other.ramps)
        for (const EditState* each : {&now, &std::as_const(other)})
            for (const auto& [path, ramp] : each->ramps)
                changedPaths << path;
    forgetResolved(changedPaths);

    if (now.model != other.model) {
        const auto kept =
            std::ranges::find(now.model->slots, other.model->slots[m_currentSlot].name, &MaterialSlot::name);
        m_currentSlot = kept != now.model->slots.end() ? int(kept - now.model->slots.begin())
                                                       : std::min(m_currentSlot, int(now.slots.size()) - 1);
        m_selectedSlots = {m_currentSlot};
    }
    Changes changes = Files;
    changes.setFlag(Slots, now.model != other.model || now.slots != other.slots);
    changes.setFlag(Materials, changes.testFlag(Slots) || !changedPaths.isEmpty());
    changes.setFlag(Lights, now.lighting != other.lighting);
    changes.setFlag(Motion, now.pose != other.pose || now.physics != other.physics || now.head != other.head);
    Q_EMIT changed(changes);
}

void Document::forgetResolved(const QSet<QString>& changedPaths) {
    std::erase_if(m_resolved, [&](const auto& entry) {
        return entry.second->sources.intersects(changedPaths) ||
               entry.second->library->sources.intersects(changedPaths);
    });
}

} // namespace toon
