/* toonnode
{
  "id": "stockings",
  "title": "Stockings",
  "category": "Effects",
  "help": "Sheer fabric over skin: dark where it is seen edge-on, and clear where it faces the eye.",
  "needs": "map",
  "unless": "everywhere",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear", "unset": [1, 0, 1, 1],
      "missing": [0, 0, 1, 1], "help": "Red is the mask, green the sheerness and blue the weave." },
    { "name": "everywhere", "type": "bool", "default": true, "help": "With no texture, covers the whole surface." },
    { "name": "ramp", "type": "ramp",
      "default": { "rows": [{ "warm": [
        { "position": 0, "color": "#000000", "space": "linear" },
        { "position": 0.58, "color": [0.6343, 0.5301, 0.6327], "space": "linear" },
        { "position": 1, "color": [1.2928, 1.1883, 0.9343] }] }] },
      "help": "Multiplies the surface, from edge-on at the left to face-on at the right." },
    { "name": "power", "type": "float", "default": 1, "limits": [0.01, 100], "range": [0.1, 5],
      "help": "Higher widens the dark edges." },
    { "name": "hardness", "type": "float", "default": 0.4, "limits": [0, 0.99], "help": "Higher sharpens the change." },
    { "name": "weave", "type": "float", "default": 0.1, "limits": [0, 1], "help": "How much the weave shows." },
    { "name": "weaveTiling", "type": "float", "default": 20, "limits": [0.01, 1000], "range": [1, 100],
      "help": "How often the weave repeats." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" },
    { "name": "position", "type": "float", "bypass": "power" }
  ]
}
*/

#include "ramp.glsl"

vec4 texel(vec2 uv) {
    return map(uv);
}

float position(vec4 texel, vec2 uv, vec3 normal, float power, float hardness, float weave, float weaveTiling,
               vec3 viewDirection) {
    float facing = pow(max(dot(normal, viewDirection), 0.00001), power);
    facing = saturate((facing - 0.5 * hardness) / (1.0 - hardness)) * mix(1.0, map(uv * weaveTiling).b, weave);
    return mix(facing, 1.0, texel.g);
}

vec3 color(vec3 surface, vec4 texel, float position) {
    vec4 taps = rampTaps(position);
    vec4 filtered = 0.25 * (ramp(taps.x, 0.0, 1.0) + ramp(taps.y, 0.0, 1.0) + ramp(taps.z, 0.0, 1.0) +
                            ramp(taps.w, 0.0, 1.0));
    return surface * mix(splat3(1.0), filtered.rgb, texel.r);
}
