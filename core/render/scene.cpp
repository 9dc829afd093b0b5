#include "core/render/scene.h"

#include "core/render/material_batch.h"

#include <glm/gtc/matrix_transform.hpp>

namespace toon {

std::shared_ptr<const SceneMaterial> prepareMaterial(const ResolvedMaterial& material, ImageCache& images,
                                                     const SceneMaterial* previous) {
    return prepareMaterials(std::array{MaterialVersion{&material, previous}}, images).front();
}

glm::mat4 Scene::modelToWorld() const {
    const glm::vec3 center = model->bounds.center();
    return glm::translate(glm::rotate(glm::translate(glm::mat4(1.0f), center), turn, {0, 1, 0}), -center);
}

std::vector<Vertex> Scene::posedVertices() const {
    return posture ? deformed(model->rig->bindVertices, *model->rig, *posture) : model->vertices;
}

bool Scene::reads(const char* name) const {
    return std::ranges::any_of(
        materials, [name](const auto& material) { return material->program && material->program->reads(name); });
}

} // namespace toon
