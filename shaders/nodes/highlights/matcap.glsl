/* toonnode
{
  "id": "matcap",
  "title": "Matcap",
  "category": "Highlights",
  "help": "Wraps a picture of a lit ball over the surface, as seen from the camera.",
  "needs": "map",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "map", "type": "texture", "label": "Texture", "missing": [1, 1, 1, 0],
      "help": "A picture of a ball that fills the image. It has no effect where it is transparent." },
    { "name": "tint", "type": "color", "label": "Colour", "help": "Multiplies the picture." },
    { "name": "mode", "type": "choice", "options": ["add", "multiply"],
      "help": "Add suits shine; multiply suits shading." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1] },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "normals.glsl"

vec4 picture(vec3 normal, vec3 tint, vec3 viewDirection, vec3 cameraUp) {
    return map(matcapUv(normal, viewDirection, cameraUp)) * vec4(tint, 1.0);
}

vec3 color(vec3 surface, vec4 picture, int mode, float amount) {
    return mix(surface, mode == mode_add ? surface + picture.rgb : surface * picture.rgb, amount * picture.a);
}
