// Resolves a picture with a transparent background to straight alpha, as PNG wants it. Each sample is premultiplied
// in linear light, but samples are averaged as sRGB, like those of an opaque picture.

#if TOON_SAMPLES > 1
uniform sampler2DMS picture;
#else
uniform sampler2D picture;
#endif

out vec4 outColor;

vec3 encodeSrgb(vec3 color) {
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < TOON_SAMPLES; ++i) {
        vec4 texel = texelFetch(picture, ivec2(gl_FragCoord.xy), i);
        if (texel.a > 0.0)
            sum += vec4(encodeSrgb(saturate(texel.rgb / texel.a)), 1.0) * texel.a;
    }
    outColor = sum.a > 0.0 ? vec4(sum.rgb / sum.a, sum.a / float(TOON_SAMPLES)) : vec4(0.0);
}
