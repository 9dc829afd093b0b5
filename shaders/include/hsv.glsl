#include "srgb.glsl"

// Turns the hue by degrees, adds to the saturation and multiplies the value, all of the sRGB that a picker shows.
vec3 shiftHsv(vec3 color, float degreesTurned, float addedSaturation, float valueScale) {
    vec3 c = toSrgb(color);
    float value = max(c.r, max(c.g, c.b));
    float chroma = value - min(c.r, min(c.g, c.b));
    float span = max(chroma, 0.00001);
    float sixths = value == c.r ? (c.g - c.b) / span : value == c.g ? 2.0 + (c.b - c.r) / span : 4.0 + (c.r - c.g) / span;
    // A grey has no hue to strengthen, so the addition eases in with what colour there is.
    float saturation = chroma / max(value, 0.00001);
    saturation = saturate(saturation + addedSaturation * saturate(saturation * 10.0));

    vec3 sectors = mod(vec3(5.0, 3.0, 1.0) + sixths + degreesTurned / 60.0, splat3(6.0));
    return decodeSrgb(value * valueScale * (1.0 - saturation * saturate(min(sectors, 4.0 - sectors))));
}
