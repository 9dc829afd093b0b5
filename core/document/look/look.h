#pragma once

#include "core/assets/head_frame.h"
#include "core/assets/motion/motion.h"
#include "core/base/json_reader.h"
#include "core/render/camera.h"
#include "core/render/lighting.h"

namespace toon {

struct SlotAssignment {
    QString slot;
    QString material; ///< A .toonmat or a "builtin:" template.
};

/// Whether what was kept under `name` is meant for this slot: the name is its own, or is that of a copy of it which the
/// model does not have.
bool standsFor(const QString& name, const MaterialSlot& slot, const Model& model);
/// Prefers the slot's own name. Null if there is none.
const SlotAssignment* assignmentFor(const MaterialSlot& slot, const Model& model,
                                    const std::vector<SlotAssignment>& assignments);

/// Where one target's files go.
struct ExportDestination {
    QString folder;
    bool isOnSave = false;

    bool operator==(const ExportDestination&) const = default;
};
/// By the target's id.
using ExportDestinations = std::map<QString, ExportDestination>;

/// What a .toonlook holds.
struct Look {
    QString model;
    std::vector<SlotAssignment> materials;
    Lighting lighting;
    std::optional<Camera> camera;
    QString unreadMembers;
    Placement placement;
    Pose pose;
    Physics physics;
    std::optional<HeadFrame> head;
    ExportDestinations exports;
};

/// Throws InputError.
Look loadLook(const QString& path);
QByteArray serializeLook(const Look& look, const QString& path);
Look readLook(const JsonReader& root);
Json lookToJson(const Look& look, const QString& path);

} // namespace toon
