#pragma once

#include "core/assets/head_frame.h"
#include "core/bake/surface_texels.h"
#include "core/material/material.h"

#include <QImage>

namespace toon {

/// How a face shadow map is laid on the model; the Face Shadow node's `laidOut`.
enum class FaceLayout {
    Uvs,       ///< Needs UVs that are symmetrical about u = 0.5.
    Projected, ///< A view from straight ahead, which fits any UVs.
};

inline const QStringList faceLayoutNames{"uvs", "projected"};

/// The values of the Face Shadow node's pins with which it reads a grey map that was made in this layout.
Parameters faceMapPins(TextureRef map, FaceLayout layout);

/// In head radii from its centre: to the character's left, up and ahead.
glm::vec3 inHeadSpace(const HeadFrame& head, glm::vec3 position);
/// Where a place in head space lies in a projected map, as shaders/nodes/face/face-shadow.glsl has it.
glm::vec2 projectedFaceUv(glm::vec3 inHead);

/// That for each vertex, with what is farthest ahead on top.
MapPlacing projectedFacePlacing(const HeadFrame& head);

/// The place on these slots that reads each texel of a face map.
SurfaceTexels faceTexels(const Model& model, const std::set<int>& slots, const HeadFrame& head, FaceLayout layout,
                         int side);

/// UVs if those of the face suit a map, mirroring it about their middle and giving it enough of their area.
FaceLayout bestFaceLayout(const Model& model, const std::set<int>& slots, const HeadFrame& head);

/// A first threshold map, in 16-bit grey, for light from the character's left: an edge that follows the outline of the
/// cheek, a wedge beside the nose and a lit triangle under the far eye, fitted to the face that these slots make.
QImage seedFaceMap(const Model& model, const std::set<int>& slots, const HeadFrame& head, FaceLayout layout, int side);

} // namespace toon
