// How much of the light reaches each pixel past what stands near it. The same taps serve every pixel, so it has no
// noise to blur away.

#include "screen_buffers.glsl"
#include "taps.glsl"

uniform float radius;
uniform float strength;

out vec4 outColor;

const int taps = 32;

float metresPerTexel(float depth) {
    return frame.viewHeightPerW * mix(1.0, depth, frame.eye.w) / float(textureSize(sceneDepthMap, 0).y);
}

// Right, up and away from the camera.
vec3 viewPositionAt(ivec2 texel) {
    float depth = viewDepthOf(storedDepthAt(texel));
    return vec3((vec2(texel) + 0.5 - 0.5 * vec2(textureSize(sceneDepthMap, 0))) * metresPerTexel(depth), depth);
}

void main() {
    float hidden = 0.0;
    for (int i = 0; i < texelsPerPixel; ++i) {
        ivec2 texel = texelOfPixel(i);
        vec4 surface = surfaceAt(texel);
        if (surface.w == 0.0)
            continue;
        vec3 normal = surface.xyz * mat3(frame.cameraRight.xyz, frame.cameraUp.xyz, frame.viewPlane.xyz);
        vec3 here = viewPositionAt(texel);
        float reach = radius / metresPerTexel(here.z);
        for (int tap = i; tap < taps; tap += texelsPerPixel) {
            ivec2 other = texel + ivec2(round(spiralPoint(tap, taps) * reach));
            if (!isInPicture(other))
                continue;
            vec3 toward = viewPositionAt(other) - here;
            float gap = max(length(toward), 1e-6);
            // A little rise is let pass, or the facets of a smooth surface would shade each other.
            hidden += saturate(dot(normal, toward) / gap - 0.15) * saturate(2.0 - gap / radius);
        }
    }
    outColor = vec4(vec3(1.0 - strength * saturate(3.0 * hidden / float(taps))), 0.0);
}
