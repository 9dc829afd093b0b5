// The light beyond the threshold, at half the picture's size.

#include "picture.glsl"

uniform float threshold;

out vec4 outColor;

void main() {
#if TOON_SAMPLES > 1
    ivec2 last = textureSize(picture) - 1;
#else
    ivec2 last = textureSize(picture, 0) - 1;
#endif
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        ivec2 pixel = min(2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1), last);
        vec3 color = texelFetch(picture, pixel, i % TOON_SAMPLES).rgb;
        float peak = max(brightest(color), 1e-4);
        // Capped, so that the sum of all the levels still fits a half float.
        sum += color / peak * clamp(peak - threshold, 0.0, 1000.0);
    }
    outColor = vec4(0.25 * sum, 1.0);
}
