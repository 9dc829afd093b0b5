// Resolves a picture with a transparent background to straight alpha, as PNG wants it. Each sample is premultiplied
// in linear light, but samples are averaged as sRGB, like those of an opaque picture.

#include "encoding.glsl"

#if TOON_SAMPLES > 1
uniform sampler2DMS picture;
#else
uniform sampler2D picture;
#endif

out vec4 outColor;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < TOON_SAMPLES; ++i) {
        vec4 texel = texelFetch(picture, ivec2(gl_FragCoord.xy), i);
        if (texel.a > 0.0)
            sum += vec4(encodeSrgb(texel.rgb / texel.a), 1.0) * texel.a;
    }
    outColor = sum.a > 0.0 ? vec4(sum.rgb / sum.a, sum.a / float(TOON_SAMPLES)) : vec4(0.0);
}
