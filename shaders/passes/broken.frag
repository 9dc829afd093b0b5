// Stands in for a material that has never compiled: warning stripes that nobody would mistake for a look.

in vec3 normal;

out vec4 outColor;

void main() {
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 24.0));
    float light = 0.7 + 0.3 * normalize(normal).y;
    outColor = vec4(mix(vec3(0.25), vec3(0.9, 0.15, 0.7), stripe) * light, 1.0);
}
