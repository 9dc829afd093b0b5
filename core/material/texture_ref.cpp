#include "core/material/texture_ref.h"

#include <cmath>

namespace toon {

glm::mat3x2 UvTransform::matrix() const {
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    return {scale.x * glm::vec2(cosine, -sine), scale.y * glm::vec2(sine, cosine), offset};
}

} // namespace toon
