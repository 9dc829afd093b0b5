#include "core/render/renderer.h"

#include "core/render/mesh_store.h"
#include "core/render/screen_buffers.h"
#include "core/render/screen_passes.h"
#include "core/render/shadow_map.h"

namespace toon {
namespace {

bool castsFringeShadow(const Scene& scene) {
    return std::ranges::any_of(scene.materials, [](const auto& material) {
        return material->program && material->program->state.castsFringeShadow;
    });
}

PassOptions passOptions(const Scene& scene) {
    const Lighting& lighting = scene.lighting;
    const PostEffects& effects = lighting.effects;
    PassOptions options{scene.shaders, 1 + int(lighting.extraLights.size()), lighting.castsShadows};
    options.hasBlurredShadows = lighting.castsShadows && lighting.shadowBlur > 0.0f;
    options.hasFog = effects.fog.isOn;
    options.isHdr = effects.needsHdr();
    options.hasFringe = scene.reads("fringeCover") && castsFringeShadow(scene);
    options.hasDepth = scene.reads("sceneDepth");
    options.hasNormals = effects.lines.isOn || effects.occlusion.isOn || !scene.markedSlots.empty();
    return options;
}

bool usesStencil(const GpuMaterials& materials) {
    return std::ranges::any_of(materials, [](const auto& material) {
        return material->state(Pass::Surface).stencil || material->state(Pass::Overlay).stencil;
    });
}

void clear(const Scene& scene, bool isHdr) {
    const Color& color = scene.lighting.background;
    const glm::vec4 background =
        scene.hasTransparentBackground ? glm::vec4(0.0f) : glm::vec4(isHdr ? color.linear() : color.srgb, 1.0f);
    glClearColor(background.r, background.g, background.b, background.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

} // namespace

struct Renderer::Resources {
    explicit Resources(int largestTexture) : materials(programs, largestTexture), meshes(programs) {}

    SkyHarmonics skyOf(const Scene& scene, Diagnostics& problems);
    void drawDepths(const Scene& scene, const GpuMaterials& drawn, const PassOptions& options, QSize size);

    ProgramCache programs;
    MaterialStore materials;
    MeshStore meshes;
    GlBuffer frameBlock;
    std::optional<ShadowMap> shadowMap;
    ScreenBuffers screen;
    ScreenPasses::BloomChain bloom;
    std::pair<LoadingImage::weak_type, SkyHarmonics> panorama;
};

SkyHarmonics Renderer::Resources::skyOf(const Scene& scene, Diagnostics& problems) {
    const DecodedImage decoded = scene.panorama ? scene.panorama->result() : DecodedImage();
    if (decoded.problem)
        merge(problems, {*decoded.problem});
    if (decoded.pixels.isNull())
        return skyOfColors(scene.lighting);
    if (panorama.first.lock() != scene.panorama)
        panorama = {scene.panorama, skyOfPanorama(decoded.pixels)};
    SkyHarmonics sky = panorama.second;
    for (glm::vec4& weight : sky)
        weight *= scene.lighting.panoramaStrength;
    return sky;
}

void Renderer::Resources::drawDepths(const Scene& scene, const GpuMaterials& drawn, const PassOptions& options,
                                     QSize size) {
    if (options.hasFringe)
        screen.drawFringe(scene, drawn, size);
    if (options.hasDepth || options.hasNormals)
        screen.drawDepth(options.hasNormals ? Pass::DepthNormals : Pass::Depth, scene, drawn, size);
}

Renderer::Renderer(int largestTexture) : m_resources(std::make_unique<Resources>(largestTexture)) {}

Renderer::~Renderer() = default;

Diagnostics Renderer::render(const Scene& scene, const RenderTarget& target) {
    Resources& gpu = *m_resources;
    const PostEffects& effects = scene.lighting.effects;
    const QSize size = target.size();
    Diagnostics problems;
    const PassOptions options = passOptions(scene);
    const GpuMaterials materials = gpu.materials.prepare(scene, options, problems);

    const FrameUniforms frame =
        frameUniforms(scene, float(size.width()) / float(size.height()), gpu.skyOf(scene, problems));
    glBindBufferBase(GL_UNIFORM_BUFFER, frameBlockBinding, gpu.frameBlock);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(frame), &frame, GL_STREAM_DRAW);

    const RenderTarget::Layout layout{options.isHdr, usesStencil(materials),
                                      options.isHdr || scene.hasTransparentBackground};
    target.beginDrawing(layout); // Skinning needs some complete framebuffer.
    gpu.meshes.bind(scene, problems);
    if (options.hasShadows)
        (gpu.shadowMap ? *gpu.shadowMap : gpu.shadowMap.emplace()).update(scene, materials, frame);
    gpu.drawDepths(scene, materials, options, ScreenBuffers::sizeFor(size, target.samples()));

    target.beginDrawing(layout);
    clear(scene, options.isHdr);
    const ColorDraws draws = colorDraws(*scene.model, materials, scene.camera.view() * frame.modelToWorld);
    const float pixelsPer1080 = float(size.height()) / 1080.0f;
    const ScreenPasses passes(gpu.programs, scene, target, problems);
    submitColor(draws.solid, pixelsPer1080);
    if (effects.occlusion.isOn)
        passes.drawOcclusion(gpu.screen);
    if (effects.lines.isOn)
        passes.drawLines(gpu.screen);
    submitColor(draws.blended, pixelsPer1080);
    if (scene.showsWireframe)
        drawWireframe(scene, problems);
    if (!scene.markedSlots.empty())
        passes.drawMarks(gpu.screen);

    if (layout.resolvesItself)
        passes.finish(gpu.bloom);
    else
        target.resolve();
    gpu.materials.collectGarbage();
    gpu.programs.collectGarbage();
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

} // namespace toon
