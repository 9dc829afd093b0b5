#include "core/render/scene.h"

#include "core/shadergen/compiler.h"

namespace toon {

std::shared_ptr<const SceneMaterial> prepareMaterial(const ResolvedMaterial& material, ImageCache& images,
                                                     const SceneMaterial* previous) {
    SceneMaterial prepared{.identity = previous ? previous->identity : std::make_shared<MaterialIdentity>(),
                           .problems = material.problems};
    prepared.program = compileMaterial(material, Purpose::Viewport, prepared.problems);
    if (prepared.program)
        for (const Sampler& sampler : prepared.program->samplers)
            prepared.images.push_back(sampler.texture.isSet() ? images.load(sampler.texture) : nullptr);
    return std::make_shared<const SceneMaterial>(std::move(prepared));
}

bool Scene::isAnimated() const {
    return std::ranges::any_of(
        materials, [](const auto& material) { return material->program && material->program->reads("sceneTime"); });
}

} // namespace toon
