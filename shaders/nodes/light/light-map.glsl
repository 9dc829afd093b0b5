/* toonnode
{
  "id": "light-map",
  "title": "Light Map",
  "category": "Light and Shadow",
  "help": "Painted control of the shading: red is occlusion, green the threshold, blue the specular mask, alpha the material id.",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear", "unset": [1, 0.5, 0, 0],
      "help": "Green above a half lights a place sooner, and below it later." },
    { "name": "center", "type": "float", "label": "Shift", "limits": [-1, 1], "range": [-0.5, 0.5],
      "help": "Moves the edge: higher gives more shade." },
    { "name": "softness", "type": "float", "default": 0.1, "limits": [0, 1], "range": [0, 0.5],
      "help": "Blurs the edge." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "facing", "type": "float", "feeds": "facing" },
    { "name": "occlusion", "type": "float", "feeds": "occlusion" },
    { "name": "specularMask", "type": "float", "feeds": "specularMask" },
    { "name": "materialId", "type": "float", "feeds": "materialId" }
  ]
}
*/

#include "edges.glsl"

vec4 texel(vec2 uv) {
    return map(uv);
}

float facing(vec4 texel, float center, float softness, vec3 normal, vec3 lightDirection) {
    return 2.0 * softStep(1.0 - texel.g + center, softness, 0.5 * dot(normal, lightDirection) + 0.5) * texel.r - 1.0;
}

float occlusion(vec4 texel) {
    return texel.r;
}

float specularMask(vec4 texel) {
    return texel.b;
}

float materialId(vec4 texel) {
    return texel.a;
}
