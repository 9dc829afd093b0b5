#include "core/render/renderer.h"

#include "core/render/mesh_store.h"
#include "core/render/shadow_map.h"

namespace toon {

struct Renderer::Resources {
    explicit Resources(int largestTexture) : materials(programs, largestTexture), meshes(programs) {}

    ProgramCache programs;
    MaterialStore materials;
    MeshStore meshes;
    GlBuffer frameBlock;
    std::optional<ShadowMap> shadowMap;
};

Renderer::Renderer(int largestTexture) : m_resources(std::make_unique<Resources>(largestTexture)) {}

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
    target.beginDrawing(scene.hasTransparentBackground);
    gpu.meshes.bind(scene, problems);

    if (options.hasShadows) {
        if (!gpu.shadowMap)
            gpu.shadowMap.emplace();
        gpu.shadowMap->update(scene, materials, frame);
        target.beginDrawing(scene.hasTransparentBackground);
    }

    const glm::vec4 background =
        scene.hasTransparentBackground ? glm::vec4(0.0f) : glm::vec4(scene.lighting.background.srgb, 1.0f);
    glClearColor(background.r, background.g, background.b, background.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    submit(colorDraws(*scene.model, materials, scene.camera.view() * frame.modelToWorld));
    if (scene.showsWireframe)
        drawWireframe(scene, problems);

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

void Renderer::drawWireframe(const Scene& scene, Diagnostics& problems) {
    const auto linked = linkFixedPass(m_resources->programs, *scene.shaders, {"mesh.vert", "wireframe.frag"}, problems);
    if (!linked)
        return;
    glUseProgram(linked->program);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_LINE);
    glPolygonOffset(-1.0f, -1.0f);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    std::ranges::for_each(scene.model->parts, MeshStore::draw);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_POLYGON_OFFSET_LINE);
    glDisable(GL_DEPTH_TEST);
}

void Renderer::resolveWithAlpha(const Scene& scene, const RenderTarget& target, Diagnostics& problems) {
    const auto linked = linkFixedPass(
        m_resources->programs, *scene.shaders,
        {"fullscreen.vert", "unpremultiply.frag", {"TOON_SAMPLES " + QString::number(target.samples())}}, problems);
    if (!linked)
        return;
    target.beginCustomResolve();
    glUseProgram(linked->program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace toon
