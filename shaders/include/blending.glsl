vec3 screenBlend(vec3 below, vec3 above) {
    return below + above - below * above;
}

vec3 overlayBlend(vec3 below, vec3 above) {
    vec3 darkened = 2.0 * below * above;
    vec3 lightened = 1.0 - 2.0 * (1.0 - below) * (1.0 - above);
    return mix(darkened, lightened, step(splat3(0.5), below));
}
