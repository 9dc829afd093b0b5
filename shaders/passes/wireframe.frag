out vec4 outColor;

void main() {
    outColor = vec4(0.75, 0.79, 0.86, 1.0);
}
