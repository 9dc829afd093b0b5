#include "core/render/renderer.h"

#include "core/render/mesh_store.h"
#include "core/render/shadow_map.h"

namespace toon {

struct Renderer::Resources {
    ProgramCache programs;
    MaterialStore materials{programs};
    MeshStore meshes;
    GlBuffer frameBlock;
    std::optional<ShadowMap> shadowMap;
};

Renderer::Renderer() : m_resources(std::make_unique<Resources>()) {}

Renderer::~Renderer() = default;

Diagnostics Renderer::render(const Scene& scene, const RenderTarget& target) {
    Resources& gpu = *m_resources;
    Diagnostics problems;
    const PassOptions options{scene.shaders, 1 + int(scene.lighting.extraLights.size()), scene.lighting.castsShadows};
    GpuMaterials materials;
    for (const auto& material : scene.materials)
        materials.push_back(gpu.materials.prepare(material, options, problems));

    const FrameUniforms frame = frameUniforms(scene, float(target.size().width()) / float(target.size().height()));
    glBindBufferBase(GL_UNIFORM_BUFFER, frameBlockBinding, gpu.frameBlock);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(frame), &frame, GL_STREAM_DRAW);
    gpu.meshes.bind(scene.model);

    if (options.hasShadows) {
        if (!gpu.shadowMap)
            gpu.shadowMap.emplace();
        gpu.shadowMap->update(scene, materials, frame);
    }

    target.beginDrawing();
    const glm::vec4 background =
        scene.hasTransparentBackground ? glm::vec4(0.0f) : glm::vec4(scene.lighting.background.linear(), 1.0f);
    glClearColor(background.r, background.g, background.b, background.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    submit(colorDraws(*scene.model, materials, scene.camera.view() * frame.modelToWorld));

    if (scene.hasTransparentBackground)
        resolveWithAlpha(scene, target, problems);
    else
        target.resolve();
    gpu.materials.collectGarbage();
    return problems;
}

void Renderer::finish() {
    glFinish();
}

int Renderer::compileCount() const {
    return m_resources->programs.compileCount();
}

QString Renderer::driverName() {
    return QString::fromUtf8(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

void Renderer::resolveWithAlpha(const Scene& scene, const RenderTarget& target, Diagnostics& problems) {
    std::shared_ptr<const LinkedProgram> linked;
    try {
        const PassSources sources = fixedPassSources(*scene.shaders, "fullscreen.vert", "unpremultiply.frag",
                                                     {"TOON_SAMPLES " + QString::number(target.samples())});
        linked = m_resources->programs.link(sources.vertex, sources.fragment, {}, problems);
    } catch (const InputError& error) {
        merge(problems, {error.diagnostic()});
    }
    if (!linked)
        return target.resolve();
    target.beginCustomResolve();
    glUseProgram(linked->program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace toon
