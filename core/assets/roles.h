#pragma once

#include <QString>

namespace toon {

/// What part of a character a material is, going by its English, Japanese or Chinese name: face, eye, brow, hair,
/// skin, cloth, metal, stockings, overlay or other.
QString roleFromName(const QString& materialName);

} // namespace toon
