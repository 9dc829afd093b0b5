// What every draw of a frame shares. FrameUniforms in core/render/frame_uniforms.h mirrors this block.

const int mostLights = 8;

layout(std140) uniform Frame {
    mat4 modelToWorld;
    mat4 worldToClip;
    mat4 worldToShadowClip;
    vec4 eye; // A position with w = 1, or for an orthographic camera a direction with w = 0.
    vec4 cameraUp;
    vec4 skyColor;
    vec4 groundColor;
    vec4 lightPlaces[mostLights]; // Likewise a position or a direction.
    vec4 lightColors[mostLights]; // w is the range.
    float viewHeightPerW;
    float time;
    float shadowTexelSize; // In metres.
} frame;
