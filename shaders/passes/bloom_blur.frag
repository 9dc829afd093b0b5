// One step down or up the bloom's chain.

#include "taps.glsl"

uniform sampler2D glowMap;

in vec2 place;

out vec4 outColor;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i)
        sum += textureLod(glowMap, place + tentPoint(i) / vec2(textureSize(glowMap, 0)), 0.0).rgb;
    outColor = vec4(0.25 * sum, 1.0);
}
