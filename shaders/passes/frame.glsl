// What every draw of a frame shares. FrameUniforms in core/render/frame_uniforms.h mirrors this block.

const int mostLights = 8;

layout(std140) uniform Frame {
    mat4 modelToWorld;
    mat4 worldToClip;
    mat4 worldToShadowClip;
    vec4 shadowWindow; // The shadow map's second layer shows the first's coordinates times z, plus xy.
    vec4 eye; // A position with w = 1, or for an orthographic camera a direction with w = 0.
    vec4 cameraRight;
    vec4 cameraUp;
    vec4 viewPlane;   // Its dot product with a position is that position's depth.
    vec4 depthToView; // See viewDepthOf().
    vec4 modelCenter;
    vec4 headSphere;
    vec4 headForward;
    vec4 headUp;
    vec4 fogColor;
    vec4 sky[9];                  // See core/render/sky.h.
    vec4 lightPlaces[mostLights]; // A position or a direction, like the eye.
    vec4 lightColors[mostLights]; // w is the range.
    vec4 lightCones[mostLights];  // Its dot product with (toward the light, 1) runs from 0 to 1 across a spot's edge.
    vec2 fogDepths;
    float aspect;
    float viewHeightPerW;
    float time;
    float shadowTexelSize; // In metres.
    float shadowBlur;      // In texels.
} frame;

// Metres along the view axis, from what a depth buffer holds. Where nothing is drawn, it is very far.
float viewDepthOf(float stored) {
    vec2 ratio = frame.depthToView.xy * stored + frame.depthToView.zw;
    return stored < 1.0 ? ratio.x / ratio.y : 1e6;
}

vec3 fogged(vec3 color, float depth) {
#ifdef TOON_FOG
    return mix(color, frame.fogColor.rgb,
               saturate((depth - frame.fogDepths.x) / max(frame.fogDepths.y - frame.fogDepths.x, 1e-4)));
#else
    return color;
#endif
}
