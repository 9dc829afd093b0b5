// Spreads `count` points evenly over the unit disc.
vec2 spiralPoint(int index, int count) {
    const float goldenAngle = 2.39996323;
    float angle = float(index) * goldenAngle;
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}
