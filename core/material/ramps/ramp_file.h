#pragma once

#include "core/base/json_reader.h"
#include "core/material/ramps/ramp.h"

namespace toon {

inline const QStringList interpolationNames{"constant", "linear", "smooth", "spline"};
inline const QStringList blendSpaceNames{"srgb", "linear", "oklab", "hsv"};

/// A ramp as it stands inside a material.
Ramp readRamp(const JsonReader& reader);
Json rampToJson(const Ramp& ramp);

/// A .toonramp file.
Ramp loadRamp(const QString& path);
QByteArray serializeRamp(const Ramp& ramp);

} // namespace toon
