out vec4 outColor;

void main() {
    outColor = vec4(0.55, 0.6, 0.7, 1.0);
}
