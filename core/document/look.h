#pragma once

#include "core/assets/motion/motion.h"
#include "core/base/json_reader.h"
#include "core/render/camera.h"
#include "core/render/lighting.h"

namespace toon {

struct SlotAssignment {
    QString slot;
    QString material; ///< A .toonmat or a "builtin:" template.
};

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
};

/// Throws InputError.
Look loadLook(const QString& path);
QByteArray serializeLook(const Look& look, const QString& path);
Look readLook(const JsonReader& root);
Json lookToJson(const Look& look, const QString& path);

} // namespace toon
