#include "core/export/godot/godot_inputs.h"

#include <map>

namespace toon {

namespace {

/// $ is the position. The macros are in shaders/portable/*.gdshaderinc, or come from godotShader().
struct Spelling {
    const char* inVertex;
    const char* inFragment = inVertex;
    const char* inLight = inFragment;
};

const std::map<QString, Spelling> spellings{
    {"meshPosition", {"$"}},
    {"meshNormal", {"normalize(NORMAL)", "normalize(toonNormal) * TOON_FACE_SIGN", ""}},
    {"meshSmoothNormal", {"TOON_SMOOTH_NORMAL", "normalize(toonSmoothed) * TOON_FACE_SIGN", ""}},
    {"meshTangent", {"normalize(TANGENT)", "normalize((INV_VIEW_MATRIX * vec4(TANGENT, 0.0)).xyz)", ""}},
    {"meshBitangent", {"normalize(BINORMAL)", "normalize((INV_VIEW_MATRIX * vec4(BINORMAL, 0.0)).xyz)", ""}},
    {"meshUv", {"UV"}},
    {"meshUv2", {"UV2"}},
    {"meshColor", {"COLOR", "COLOR", ""}},
    {"modelCenter", {"TOON_POSED_PLACE(toonPosedCenter, toonModelCenter)"}},
    {"faceSign", {"1.0", "TOON_FACE_SIGN", ""}},
    {"hullSign", {"TOON_HULL_SIGN"}},
    {"headCenter", {"TOON_POSED_PLACE(toonPosedHead.xyz, toonHeadCenter)"}},
    {"headRadius", {"TOON_POSED(toonPosedHead.w, toonHeadRadius * length(MODEL_MATRIX[1].xyz))"}},
    {"headForward", {"TOON_HEAD_FORWARD"}},
    {"headRight", {"cross(TOON_HEAD_FORWARD, TOON_HEAD_UP)"}},
    {"headUp", {"TOON_HEAD_UP"}},
    {"viewDirection", {"TOON_VIEW_DIRECTION($)"}},
    {"viewHeight", {"TOON_VIEW_HEIGHT($)"}},
    {"viewDepth", {"-(VIEW_MATRIX * vec4($, 1.0)).z"}},
    {"screenPlace", {"(VIEW_MATRIX * vec4($, 1.0)).xy / TOON_VIEW_HEIGHT($)"}},
    {"cameraForward", {"-INV_VIEW_MATRIX[2].xyz"}},
    {"cameraRight", {"INV_VIEW_MATRIX[0].xyz"}},
    {"cameraUp", {"INV_VIEW_MATRIX[1].xyz"}},
    {"sceneTime", {"TIME"}},
};

} // namespace

QString godotInput(const SceneInput& input, GodotFunction function) {
    const Spelling& spelling = spellings.at(input.name);
    if (function == GodotFunction::Vertex)
        return QString(spelling.inVertex).replace('$', "VERTEX");
    return QString(function == GodotFunction::Light ? spelling.inLight : spelling.inFragment)
        .replace('$', "toonPosition");
}

} // namespace toon
