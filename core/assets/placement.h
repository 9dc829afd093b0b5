#pragma once

#include <QStringList>
#include <glm/mat4x4.hpp>

namespace toon {

enum class Axis { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };
inline const QStringList axisNames{"+x", "-x", "+y", "-y", "+z", "-z"};

glm::vec3 axisVector(Axis axis);
Axis nearestAxis(glm::vec3 direction);

/// Corrects a model whose file misstates its axes or units. Both axes are as the model stands without it.
struct Placement {
    static constexpr float leastScale = 1e-6f;
    static constexpr float mostScale = 1e6f;

    Axis up = Axis::PlusY;
    Axis forward = Axis::PlusZ;
    float scale = 1.0f;

    /// Tips the model onto `newUp` by the shortest way, which settles where it then faces.
    static Placement standingOn(Axis newUp);

    /// Up and forward lie on different axes.
    bool isValid() const { return int(up) / 2 != int(forward) / 2; }
    glm::mat4 matrix() const;
    bool operator==(const Placement&) const = default;
};

} // namespace toon
