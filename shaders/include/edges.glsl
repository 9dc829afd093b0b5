// 0 below `edge` and 1 above it, blurred by `softness` either side and never sharper than one pixel.
float softStep(float edge, float softness, float x) {
    float halfPixel = 0.5 * length(vec2(dFdx(x), dFdy(x)));
    float reach = max(max(softness, halfPixel), 0.00001);
    float along = saturate(0.5 + 0.5 * (x - edge) / reach);
    // A pixel's coverage grows linearly; only a blur that the artist asked for eases in and out.
    return softness > halfPixel ? along * along * (3.0 - 2.0 * along) : along;
}

// A filtered cast shadow made crisp, then weakened by `amount`. What softness is left shows only where a shadow
// map's texel covers many pixels, and hides its shape there.
float crispShadow(float visibility, float softness, float amount) {
    return mix(1.0, softStep(0.5, clamp(softness, 0.1, 0.5), visibility), amount);
}
