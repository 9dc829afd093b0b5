#pragma once

#include <QStringList>

#include <optional>

namespace toon {

/// What part of a character a material is.
enum class Role { Face, Eye, Brow, Hair, Skin, Cloth, Metal, Stockings, Overlay, Other };

inline const QStringList roleNames{"face",  "eye",   "brow",      "hair",    "skin",
                                   "cloth", "metal", "stockings", "overlay", "other"};

/// Going by an English, Japanese or Chinese name.
std::optional<Role> roleFromName(const QString& name);
/// Whether a name is that of the mouth's inside, which takes the face's role without being the face.
bool namesMouth(const QString& name);

/// The "builtin:" template of a role, and the inverse.
QString templateOf(Role role);
std::optional<Role> roleOfTemplate(const QString& reference);

} // namespace toon
