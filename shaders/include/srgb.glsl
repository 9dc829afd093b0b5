// The colour that reaches the screen as exactly these values.
vec3 decodeSrgb(vec3 encoded) {
    vec3 clipped = saturate(encoded);
    return mix(clipped / 12.92, pow((clipped + 0.055) / 1.055, splat3(2.4)), step(splat3(0.04045), clipped));
}

vec3 toSrgb(vec3 color) {
    vec3 clipped = saturate(color);
    return mix(12.92 * clipped, 1.055 * pow(clipped, splat3(1.0 / 2.4)) - 0.055, step(splat3(0.0031308), clipped));
}

float greyOf(vec3 color) {
    return dot(color, vec3(0.3, 0.59, 0.11));
}
