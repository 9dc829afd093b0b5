/* toonnode
{
  "id": "painted-lines",
  "title": "Painted Lines",
  "category": "Lines",
  "help": "Lines drawn in a texture, such as seams and folds. They stay sharp however close the camera comes.",
  "needs": "map",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "Dark lines on white. Soft edges give the smoothest curves." },
    { "name": "lineColor", "type": "color", "label": "Colour", "default": "#1a1422", "help": "The ink." },
    { "name": "threshold", "type": "float", "label": "Weight", "default": 0.5, "limits": [0.01, 0.99],
      "help": "Higher makes the lines thicker." },
    { "name": "opacity", "type": "float", "default": 1, "limits": [0, 1], "help": "How strongly they show." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "edges.glsl"

vec3 color(vec3 surface, vec3 lineColor, float threshold, float opacity, vec2 uv) {
    float paper = map(uv).r;
    return mix(surface, lineColor, (1.0 - softStep(threshold, 0.0, paper)) * opacity);
}
