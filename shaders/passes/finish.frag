// Takes the samples to the finished picture, with straight alpha as PNG wants it. Samples are averaged as sRGB, like
// those of a picture that needs none of this.

#include "encoding.glsl"
#include "picture.glsl"

uniform sampler2D glowMap;
uniform float glowScale;

in vec2 place;

out vec4 outColor;

vec3 toneMapped(vec3 color) {
#if TOON_TONE_MAPPING == 1
    // The shoulder of Khronos PBR Neutral without its toe: colours stay as picked up to the knee, and whiten beyond.
    const float knee = 0.76;
    float peak = max(brightest(color), knee);
    float mapped = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(mapped), color * mapped / peak, 1.0 / (0.15 * (peak - mapped) + 1.0));
#elif TOON_TONE_MAPPING == 2
    // Krzysztof Narkowicz, "ACES Filmic Tone Mapping Curve" (2016).
    return color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14);
#else
    return color;
#endif
}

void main() {
#ifdef TOON_BLOOM
    vec3 glow = textureLod(glowMap, place, 0.0).rgb * glowScale;
#else
    vec3 glow = vec3(0.0);
#endif
    vec4 sum = vec4(0.0);
    for (int i = 0; i < TOON_SAMPLES; ++i) {
        vec4 texel = texelFetch(picture, ivec2(gl_FragCoord.xy), i);
        float alpha = saturate(texel.a + brightest(glow));
        if (alpha > 0.0)
            sum += vec4(encodeSrgb(toneMapped(max(texel.rgb + glow, 0.0) / alpha)), 1.0) * alpha;
    }
    outColor = sum.a > 0.0 ? vec4(sum.rgb / sum.a, sum.a / float(TOON_SAMPLES)) : vec4(0.0);
}
