#pragma once

#include "core/assets/head_frame.h"
#include "core/base/json_reader.h"
#include "core/render/lighting.h"

namespace toon {

// The members of a .toonlook that say how it is lit. Reading throws InputError.

Lighting readLighting(const JsonReader& reader);
/// `folder` is the look's.
Json lightingToJson(const Lighting& lighting, const QString& folder);

PostEffects readEffects(const JsonReader& reader);
/// Null if all are as they start.
Json effectsToJson(const PostEffects& effects);

HeadFrame readHead(const JsonReader& reader);
Json headToJson(const HeadFrame& head);

} // namespace toon
