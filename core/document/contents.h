#pragma once

#include "core/assets/loading.h"
#include "core/document/look/look.h"

namespace toon {

/// Never reused while the program runs.
using MaterialId = int;

/// A value that edits replace whole. Copies share it, so a snapshot of the document costs a few pointers.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T* get() const { return m_value.get(); }
    const T* operator->() const { return get(); }
    const T& operator*() const { return *m_value; }
    explicit operator bool() const { return m_value != nullptr; }
    bool operator==(const Shared& other) const { return get() == other.get() || (*this && other && **this == *other); }

private:
    std::shared_ptr<const T> m_value;
};

/// Everything that undo restores.
struct EditState {
    std::shared_ptr<const Model> model;
    std::vector<MaterialId> slots;
    std::map<MaterialId, Shared<Material>> materials; ///< Null where the file has never been readable.
    std::map<QString, Shared<Ramp>> ramps;            ///< The shared ramps that are edited or unsaved, by path.
    Lighting lighting;
    Pose pose;
    Physics physics;
    std::optional<HeadFrame> head;         ///< In the rest pose, where the artist has set it.
    std::map<QString, MaterialId> shelved; ///< By slot name, of slots that a re-export has taken away.
    ExportDestinations exports;

    bool hasSprings() const {
        return physics.isOn && (!model->rig->springs.springs.empty() || !physics.chains.empty());
    }
    bool operator==(const EditState&) const = default;
};

/// How something that is open stands to its file.
template <typename T>
struct OpenFile {
    QString name;
    QString path; ///< Empty until it is first saved.
    Shared<T> saved;
    std::optional<Diagnostic> readError;
    bool changedOutside = false; ///< Saving would replace what another program wrote.
};

struct OpenRamp : OpenFile<Ramp> {
    Shared<Ramp> original; ///< What undo goes back to, from before the first edit.
};

/// What a document holds. Reading it touches no shared state, so it can run in the background.
struct Contents {
    enum Kind {
        SingleMaterial, ///< One .toonmat. The mesh and the lights are only a preview, and are not saved.
        WholeLook,
    };

    Kind kind = SingleMaterial;
    EditState state;
    std::map<MaterialId, OpenFile<Material>> materialFiles;
    std::map<QString, OpenRamp> rampFiles;

    /// Of the look. The materials and ramps of its `saved` state do not count.
    OpenFile<EditState> lookFile;
    QByteArray lookBytes;
    std::optional<Camera> camera;
    std::vector<SlotAssignment> absentSlots; ///< Not in the model when the look was read; kept in case they return.
    QString unreadMembers;

    /// Those that a slot uses, each once, in the slots' order.
    std::vector<MaterialId> usedMaterials() const;
    /// Those, and the shelved ones.
    std::vector<MaterialId> keptMaterials() const;
    const Ramp* openRamp(const QString& path) const;
    bool isModified(MaterialId id) const;
    bool isRampModified(const QString& path) const;
    bool isLookModified() const;
    /// All of the look but its materials.
    Look look() const;
    /// The slots that have a material file and are not in the model as it now is.
    std::vector<SlotAssignment> assignmentsWithoutSlot() const;

    /// Adds a material that has no file yet to `into`.
    MaterialId addMaterial(const QString& name, Shared<Material> material, EditState& into);
    /// Adds a .toonmat unless it is open already, or an instance of a template. An unreadable file is added too.
    MaterialId addMaterialFrom(const QString& reference, const QString& slotName, EditState& into);
    /// Takes over a look that was read from `lookFile.path`, and returns its state. Throws InputError.
    EditState adoptLook(const Look& look, Loading& loading);
};

/// Whether it names a .toonmat or a "builtin:" template.
bool isSingleMaterial(const QString& reference);
/// Opens one of those. Throws InputError.
Contents openMaterial(const QString& reference, std::shared_ptr<const Model> previewMesh);
/// Opens a .toonlook, a model, or a single material on `previewMesh`. Throws InputError, and Cancelled if `loading` is.
Contents openContents(const QString& reference, const QString& previewMesh, Loading& loading);
Contents openContents(const QString& reference, const QString& previewMesh);
/// Waits until `loading` holds every image that the slots' materials name. Throws Cancelled.
void decodeImages(const Contents& contents, Loading& loading);
/// A material with no file yet.
Contents untitledContents(const Material& material, const QString& name, const QString& previewMesh);

} // namespace toon
