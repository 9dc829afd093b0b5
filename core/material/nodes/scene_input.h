#pragma once

#include <QString>

#include <array>

namespace toon {

enum class InputKind {
    Surface, ///< The same whatever the lighting.
    Light,   ///< Of the main light or, upstream of Sum Lights, of each light in turn.
    Sky,
};

/// Something that a node's function may ask for by naming a parameter after it. This table and `sceneLookups` are the
/// whole interface between nodes and a renderer: each target supplies them. docs/nodes.md says what each means.
struct SceneInput {
    const char* name;
    int width;
    InputKind kind = InputKind::Surface;
};

inline constexpr std::array sceneInputs{
    SceneInput{"meshPosition", 3},
    SceneInput{"meshNormal", 3},
    SceneInput{"meshSmoothNormal", 3},
    SceneInput{"meshTangent", 3},
    SceneInput{"meshBitangent", 3},
    SceneInput{"meshUv", 2},
    SceneInput{"meshUv2", 2},
    SceneInput{"meshColor", 4},
    SceneInput{"modelCenter", 3},
    SceneInput{"faceSign", 1},
    SceneInput{"hullSign", 1},
    SceneInput{"headCenter", 3},
    SceneInput{"headRadius", 1},
    SceneInput{"headForward", 3},
    SceneInput{"headRight", 3},
    SceneInput{"headUp", 3},
    SceneInput{"viewDirection", 3},
    SceneInput{"viewHeight", 1},
    SceneInput{"viewDepth", 1},
    SceneInput{"screenPlace", 2},
    SceneInput{"cameraForward", 3},
    SceneInput{"cameraRight", 3},
    SceneInput{"cameraUp", 3},
    SceneInput{"sceneTime", 1},
    SceneInput{"lightDirection", 3, InputKind::Light},
    SceneInput{"lightColor", 3, InputKind::Light},
    SceneInput{"lightFalloff", 1, InputKind::Light},
    SceneInput{"lightShadow", 1, InputKind::Light},
    SceneInput{"skyLight", 3, InputKind::Sky},
    SceneInput{"skyOpposite", 3, InputKind::Sky},
    SceneInput{"skyAverage", 3, InputKind::Sky},
};

/// Functions that a node may call, per pixel, to read what an earlier pass has drawn.
inline constexpr std::array sceneLookups{"sceneDepth", "fringeCover"};

/// Null if there is none of that name.
inline const SceneInput* findSceneInput(const QString& name) {
    for (const SceneInput& input : sceneInputs)
        if (name == QLatin1String(input.name))
            return &input;
    return nullptr;
}

} // namespace toon
