const float rampWidth = 1024.0;

// Where to read a linearly filtered ramp so that the change from one texel to the next takes `footprint` and no
// more. Without this a hard step would blur in close-up.
float sharpenedRampPosition(float position, float footprint) {
    float texels = clamp(position * rampWidth, 0.5, rampWidth - 0.5);
    float seam = floor(texels + 0.5);
    float blur = clamp(footprint * rampWidth, 0.001, 1.0);
    return (seam + clamp((texels - seam) / blur, -0.5, 0.5)) / rampWidth;
}

// Four places to read, whose mean is the ramp averaged over this pixel.
vec4 rampTaps(float position) {
    float quarter = 0.25 * length(vec2(dFdx(position), dFdy(position)));
    return vec4(sharpenedRampPosition(position - 1.5 * quarter, quarter),
                sharpenedRampPosition(position - 0.5 * quarter, quarter),
                sharpenedRampPosition(position + 0.5 * quarter, quarter),
                sharpenedRampPosition(position + 1.5 * quarter, quarter));
}
