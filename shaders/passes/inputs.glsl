// The viewport's side of the interface that nodes are written against.

#include "frame.glsl"

#ifdef TOON_OUTLINE
const float hullSign = -1.0;
#else
const float hullSign = 1.0;
#endif

void addSky(inout ToonInputs toon) {
    vec3 n = toon.meshNormal;
    vec3 odd = frame.sky[1].rgb * n.x + frame.sky[2].rgb * n.y + frame.sky[3].rgb * n.z;
    vec3 even = frame.sky[0].rgb + frame.sky[4].rgb * (n.x * n.y) + frame.sky[5].rgb * (n.y * n.z) +
                frame.sky[6].rgb * (n.x * n.z) + frame.sky[7].rgb * (n.x * n.x - n.z * n.z) +
                frame.sky[8].rgb * (3.0 * n.y * n.y - 1.0);
    toon.skyLight = even + odd;
    toon.skyOpposite = even - odd;
    toon.skyAverage = frame.sky[0].rgb;
}

void addView(inout ToonInputs toon) {
    vec4 position = vec4(toon.meshPosition, 1.0);
    vec4 clip = frame.worldToClip * position;
    toon.viewDirection = normalize(frame.eye.xyz - position.xyz * frame.eye.w);
    toon.viewHeight = clip.w * frame.viewHeightPerW;
    toon.viewDepth = dot(frame.viewPlane, position);
    toon.screenPlace = clip.xy / clip.w * vec2(0.5 * frame.aspect, 0.5);
    toon.cameraForward = frame.viewPlane.xyz;
    toon.cameraRight = frame.cameraRight.xyz;
    toon.cameraUp = frame.cameraUp.xyz;
}

ToonInputs surfaceInputs(vec3 position, vec3 normal, vec3 smoothNormal, vec4 tangent, vec4 uvs, vec4 color,
                         float faceSign) {
    ToonInputs toon;
    toon.meshPosition = position;
    toon.meshNormal = normalize(normal) * faceSign;
    toon.meshSmoothNormal = normalize(smoothNormal) * faceSign;
    toon.meshTangent = normalize(tangent.xyz);
    toon.meshBitangent = normalize(cross(normal, tangent.xyz)) * (tangent.w < 0.0 ? -1.0 : 1.0);
    toon.meshUv = uvs.xy;
    toon.meshUv2 = uvs.zw;
    toon.meshColor = color;
    toon.modelCenter = frame.modelCenter.xyz;
    toon.faceSign = faceSign;
    toon.hullSign = hullSign;
    toon.headCenter = frame.headSphere.xyz;
    toon.headRadius = frame.headSphere.w;
    toon.headForward = frame.headForward.xyz;
    toon.headRight = cross(frame.headForward.xyz, frame.headUp.xyz);
    toon.headUp = frame.headUp.xyz;
    toon.sceneTime = frame.time;
    toon.lightDirection = frame.lightPlaces[0].xyz;
    toon.lightColor = frame.lightColors[0].rgb;
    toon.lightFalloff = 1.0;
    toon.lightShadow = 1.0;
    addView(toon);
    addSky(toon);
    return toon;
}

ToonLight toonLight(int index, ToonInputs toon) {
    if (index == 0)
        return ToonLight(toon.lightDirection, toon.lightColor, 1.0, toon.lightShadow);
    vec4 place = frame.lightPlaces[index];
    vec3 toward = place.xyz - toon.meshPosition * place.w;
    float squared = max(dot(toward, toward), 1e-4);
    toward *= inversesqrt(squared);
    // The windowed inverse square and the cone of KHR_lights_punctual.
    float reach = squared / (frame.lightColors[index].w * frame.lightColors[index].w);
    float cone = saturate(dot(frame.lightCones[index], vec4(toward, 1.0)));
    float falloff = mix(1.0, saturate(1.0 - reach * reach) / squared, place.w) * cone * cone;
    return ToonLight(toward, frame.lightColors[index].rgb * falloff, falloff, 1.0);
}
