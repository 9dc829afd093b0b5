#pragma once

#include <glm/mat4x4.hpp>

struct aiMesh;

namespace toon {

/// Blender's DAE binds a mesh in its armature's space but the bones in the world's, which tears the mesh apart unless
/// the armature was at the origin and unscaled. Returns what to put after each of the mesh's inverse bind matrices: the
/// missing step if that brings the vertices much nearer to their bones, and else the identity.
///
/// `meshNode` and `firstBone` are those nodes' rest matrices, in the file's own world.
glm::mat4 bindCorrection(const aiMesh& mesh, const glm::mat4& meshNode, const glm::mat4& firstBone);

} // namespace toon
