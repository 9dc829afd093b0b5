#include "core/material/texture_ref.h"

#include <cmath>

namespace toon {

glm::mat3x2 UvTransform::matrix() const {
    const float cosine = std::cos(rotation);
    const float sine = std::sin(rotation);
    return {scale * glm::vec2(cosine, -sine), scale * glm::vec2(sine, cosine), offset};
}

} // namespace toon
