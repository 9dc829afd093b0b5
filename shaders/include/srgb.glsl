// The colour that reaches the screen as exactly these values.
vec3 decodeSrgb(vec3 encoded) {
    vec3 clipped = saturate(encoded);
    return mix(clipped / 12.92, pow((clipped + 0.055) / 1.055, splat3(2.4)), step(splat3(0.04045), clipped));
}
