#pragma once

#include <QString>

#include <array>

namespace toon {

enum class InputKind {
    Surface, ///< The same whatever the lighting.
    Light,   ///< Of the main light or, upstream of Sum Lights, of each light in turn.
    Sky,
};

/// Something that a node's function may ask for by naming a parameter after it. This table is the whole interface
/// between nodes and a renderer: each target supplies these, in world space and linear colour.
struct SceneInput {
    const char* name;
    int width;
    InputKind kind;
    const char* help;
};

inline constexpr std::array sceneInputs{
    SceneInput{"meshPosition", 3, InputKind::Surface, "Position, in metres"},
    SceneInput{"meshNormal", 3, InputKind::Surface, "Unit normal, flipped on the back of a two-sided surface"},
    SceneInput{"meshUv", 2, InputKind::Surface, "First UV set, origin top left"},
    SceneInput{"meshUv2", 2, InputKind::Surface, "Second UV set"},
    SceneInput{"meshColor", 4, InputKind::Surface, "Vertex colour; white if the mesh has none"},
    SceneInput{"faceSign", 1, InputKind::Surface, "1 on the front of a surface, -1 on its back"},
    SceneInput{"hullSign", 1, InputKind::Surface, "-1 in the outline pass, else 1"},
    SceneInput{"viewDirection", 3, InputKind::Surface, "Unit vector toward the eye"},
    SceneInput{"viewHeight", 1, InputKind::Surface, "Metres that the picture's height spans at this depth"},
    SceneInput{"cameraUp", 3, InputKind::Surface, "The camera's up axis"},
    SceneInput{"sceneTime", 1, InputKind::Surface, "Seconds"},
    SceneInput{"lightDirection", 3, InputKind::Light, "Unit vector toward the light"},
    SceneInput{"lightColor", 3, InputKind::Light, "Colour times strength and distance falloff"},
    SceneInput{"lightShadow", 1, InputKind::Light, "0 in cast shadow, 1 outside it"},
    SceneInput{"skyLight", 3, InputKind::Sky, "Ambient light arriving along the mesh normal"},
    SceneInput{"skyAverage", 3, InputKind::Sky, "Ambient light averaged over all directions"},
};

/// Null if there is none of that name.
inline const SceneInput* findSceneInput(const QString& name) {
    for (const SceneInput& input : sceneInputs)
        if (name == QLatin1String(input.name))
            return &input;
    return nullptr;
}

} // namespace toon
