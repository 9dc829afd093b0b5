#include "core/render/material_batch.h"

#include "core/base/parallel.h"
#include "core/shadergen/compiler.h"

namespace toon {

std::vector<std::shared_ptr<const SceneMaterial>> prepareMaterials(std::span<const MaterialVersion> versions,
                                                                   ImageCache& images) {
    std::vector<SceneMaterial> compiled(versions.size());
    parallelFor(int(versions.size()), [&](int i) {
        const auto [material, previous] = versions[i];
        compiled[i] = {.identity = previous ? previous->identity : std::make_shared<MaterialIdentity>(),
                       .problems = material->problems};
        compiled[i].program = compileMaterial(*material, Purpose::Viewport, compiled[i].problems);
    });
    std::vector<std::shared_ptr<const SceneMaterial>> prepared;
    for (SceneMaterial& material : compiled) {
        if (material.program)
            for (const Sampler& sampler : material.program->samplers)
                material.images.push_back(sampler.texture.isSet() ? images.load(sampler.texture) : nullptr);
        prepared.push_back(std::make_shared<const SceneMaterial>(std::move(material)));
    }
    return prepared;
}

} // namespace toon
