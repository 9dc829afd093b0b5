#pragma once

#include "core/assets/model.h"
#include "core/assets/motion/motion.h"

namespace toon {

/// A pose's turns of the bones that the model has, each as a rotation in its parent's space.
std::vector<std::pair<int, glm::quat>> localTurns(const Model& model, const Pose& pose);

/// The degrees that a pose must give a bone for it to turn by `further` from where `bones` has it in the world.
glm::vec3 turnedFurther(const Model& model, const std::vector<glm::mat4>& bones, const Pose& pose, const QString& bone,
                        const glm::quat& further);

} // namespace toon
