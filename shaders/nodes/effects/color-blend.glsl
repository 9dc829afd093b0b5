/* toonnode
{
  "id": "color-blend",
  "title": "Colour Blend",
  "category": "Effects",
  "help": "Lays a colour over the surface, like a layer in a paint program.",
  "inputs": [
    { "name": "surface", "type": "color", "help": "The colour so far." },
    { "name": "layer", "type": "color", "label": "Colour", "default": "#ffd9b0" },
    { "name": "mode", "type": "choice", "options": ["multiply", "add", "screen", "overlay", "darken", "lighten", "normal"] },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1] }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "blending.glsl"

vec3 color(vec3 surface, vec3 layer, int mode, float amount) {
    vec3 blended = mode == mode_multiply ? surface * layer
                 : mode == mode_add      ? surface + layer
                 : mode == mode_screen   ? screenBlend(surface, layer)
                 : mode == mode_overlay  ? overlayBlend(surface, layer)
                 : mode == mode_darken   ? min(surface, layer)
                 : mode == mode_lighten  ? max(surface, layer)
                                         : layer;
    return mix(surface, blended, amount);
}
