// From -1 to 1 around the head, 0 straight ahead.
float turnAroundHead(vec3 fromCenter, vec3 forwardAxis, vec3 rightAxis) {
    return atan2(dot(fromCenter, rightAxis), dot(fromCenter, forwardAxis) + 1e-7) / 3.14159265;
}

float zigzag(float x) {
    return abs(4.0 * fract(x) - 2.0) - 1.0;
}

// Uneven teeth from -1 to 1, like the ends of brush strokes. It repeats when `along` grows by 1.
float strandTeeth(float along, float count) {
    float teeth = floor(count);
    return 0.55 * zigzag(along * teeth) + 0.45 * zigzag(along * floor(0.37 * teeth + 1.0) + 0.3);
}
