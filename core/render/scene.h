#pragma once

#include "core/assets/head_frame.h"
#include "core/assets/image_cache.h"
#include "core/render/camera.h"
#include "core/render/lighting.h"
#include "core/shadergen/program.h"
#include "core/shadergen/shader_files.h"

namespace toon {

struct ResolvedMaterial;

/// All versions of one material share one of these, so that the renderer can fall back on the last that worked.
struct MaterialIdentity {};

/// A material ready to draw.
struct SceneMaterial {
    std::shared_ptr<const MaterialIdentity> identity;
    std::optional<Program> program;
    std::vector<LoadingImage> images; ///< One per sampler; null where there is no texture.
    Diagnostics problems;
};

/// Compiles the graph and starts decoding its images. `previous` is the version that this one replaces, if any.
std::shared_ptr<const SceneMaterial> prepareMaterial(const ResolvedMaterial& material, ImageCache& images,
                                                     const SceneMaterial* previous = nullptr);

/// Everything that a picture depends on. It is cheap to copy and shares only what never changes, so another thread
/// can draw it while editing goes on.
struct Scene {
    std::shared_ptr<const Model> model;
    std::vector<std::shared_ptr<const SceneMaterial>> materials; ///< One per slot.
    std::shared_ptr<const ShaderFiles> shaders;
    Camera camera;
    Lighting lighting;
    std::shared_ptr<const Posture> posture; ///< Null for the rest pose.
    HeadFrame head;                         ///< In that posture, before `turn`.
    LoadingImage panorama;
    std::vector<int> markedSlots; ///< Drawn with a line around them.
    bool hasTransparentBackground = false;
    bool showsWireframe = false;
    float turn = 0.0f; ///< Radians about the vertical through the model's centre.
    float time = 0.0f;

    glm::mat4 modelToWorld() const;
    /// Of the model in its posture, before `turn`.
    const Bounds& bounds() const { return posture ? posture->bounds : model->bounds; }
    /// Worked out on the CPU, for picking and framing.
    std::vector<Vertex> posedVertices() const;
    /// Whether the picture changes with `time`.
    bool isAnimated() const { return reads("sceneTime"); }
    /// Whether any material uses this scene input or lookup.
    bool reads(const char* name) const;
};

} // namespace toon
