vec3 encodeSrgb(vec3 color) {
    vec3 clipped = saturate(color);
    return mix(12.92 * clipped, 1.055 * pow(clipped, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, clipped));
}
