#pragma once

#include <QString>
#include <assimp/types.h>
#include <glm/gtc/type_ptr.hpp>

namespace toon {

inline glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

inline glm::vec4 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z, 0.0f};
}

inline glm::vec4 toGlm(const aiQuaternion& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

inline QString toText(const aiString& text) {
    return QString::fromUtf8(text.C_Str());
}

} // namespace toon
