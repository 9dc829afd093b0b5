#pragma once

#include "core/document/edits/gesture.h"
#include "core/document/files/saving.h"
#include "core/material/material_resolver.h"

#include <QObject>
#include <QUndoStack>

#include <set>

namespace toon {

/// The open material or look. Every edit is an undo command, and views follow changed() and keep no state.
class Document : public QObject {
    Q_OBJECT

public:
    enum Change {
        Slots = 1, ///< The model, or which material a slot has.
        Materials = 2,
        Lights = 4,
        View = 8,
        Selection = 16,
        Files = 32,  ///< Names, paths, or what is unsaved.
        Motion = 64, ///< The pose, the physics or the head frame.
        Everything = 127,
    };
    Q_DECLARE_FLAGS(Changes, Change)

    explicit Document(Contents contents, QObject* parent = nullptr);
    ~Document() override;

    /// Starts afresh, with no history.
    void reset(Contents contents);

    const Contents& contents() const { return m_contents; }
    const EditState& state() const { return m_contents.state; }
    const Model& model() const { return *state().model; }
    bool isLook() const { return m_contents.kind == Contents::WholeLook; }
    QString name() const;
    /// Empty until it is saved.
    QString path() const;
    bool isModified() const;
    /// Grows with every change of state, undo included.
    int revision() const { return m_revision; }

    /// Null where the file could not be read.
    const Material* material(MaterialId id) const { return state().materials.at(id).get(); }
    /// The same object until something that it depends on changes.
    std::shared_ptr<const ResolvedMaterial> resolved(MaterialId id) const;
    MaterialResolver& resolver() const { return m_resolver; }
    /// Every file whose change would change the document.
    QSet<QString> sources() const;

    // Selecting and looking around are not edits.
    int currentSlot() const { return m_currentSlot; }
    MaterialId currentMaterial() const { return state().slots.at(m_currentSlot); }
    /// Always holds the current slot.
    const std::set<int>& selectedSlots() const { return m_selectedSlots; }
    /// Makes `slot` current, and selects it along with `others`.
    void selectSlot(int slot, std::set<int> others = {});
    const Camera& camera() const { return *m_contents.camera; }
    void setCamera(const Camera& camera);

    /// The one way to change the state; edits.h builds on it. An edit that changes nothing leaves no undo step.
    void edit(const QString& text, const std::function<void(EditState&)>& change, Gesture gesture = Gesture::None);
    /// For an edit that brings in a material or a shared ramp, whose file is then kept track of.
    Contents& contentsForOpening() { return m_contents; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Throws InputError, and then has changed nothing.
    void save(const QString& path);
    /// Takes in changes that other programs made to these files.
    void reload(const QSet<QString>& paths);

Q_SIGNALS:
    void changed(toon::Document::Changes changes);

private:
    class Command;

    void swapState(EditState& other);
    void forgetResolved(const QSet<QString>& changedPaths);

    Contents m_contents;
    ExtractedFiles m_extracted;
    int m_revision = 0;
    int m_currentSlot = 0;
    std::set<int> m_selectedSlots;
    QUndoStack m_undoStack;
    mutable MaterialResolver m_resolver;
    mutable std::map<MaterialId, std::shared_ptr<const ResolvedMaterial>> m_resolved;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Document::Changes)

} // namespace toon
