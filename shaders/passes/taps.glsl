// Spreads `count` points evenly over the unit disc.
vec2 spiralPoint(int index, int count) {
    const float goldenAngle = 2.39996323;
    float angle = float(index) * goldenAngle;
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

// In texels. Four bilinear reads here make a tent filter, whose half-way contour shows no stair-steps.
vec2 tentPoint(int index) {
    return 1.5 * vec2(index & 1, index >> 1) - 0.75;
}
