// One step down or up the bloom's chain: a tent filter, from four bilinear reads.

uniform sampler2D glowMap;

in vec2 place;

out vec4 outColor;

void main() {
    vec2 reach = 0.75 / vec2(textureSize(glowMap, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i)
        sum += textureLod(glowMap, place + reach * (2.0 * vec2(i & 1, i >> 1) - 1.0), 0.0).rgb;
    outColor = vec4(0.25 * sum, 1.0);
}
