/* toonnode
{
  "id": "fresnel-rim",
  "title": "Fresnel Rim",
  "category": "Highlights",
  "help": "A smooth glow toward the silhouette.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "rimColor", "type": "color", "label": "Colour", "default": "#b8c8e8", "help": "The rim's colour." },
    { "name": "mode", "type": "choice", "options": ["emitted", "litSide"],
      "help": "Emitted is added all round. Lit side blends to the colour where the light falls." },
    { "name": "power", "type": "float", "default": 3, "limits": [0.01, 100], "range": [0.5, 10],
      "help": "Higher makes it thinner." },
    { "name": "opacity", "type": "float", "default": 1, "limits": [0, 1], "usedIf": "mode=litSide",
      "help": "How far it may blend to the colour." },
    { "name": "bias", "type": "float", "label": "Base", "limits": [-10, 10], "range": [-1, 1],
      "usedIf": "mode=litSide",
      "help": "The blend where the surface faces the eye. Below 0 it gives the rim an edge." },
    { "name": "scale", "type": "float", "default": 1, "limits": [0, 100], "range": [0, 10], "usedIf": "mode=litSide",
      "help": "How fast the blend grows toward the silhouette." },
    { "name": "lit", "type": "float", "source": "sunlit", "usedIf": "mode=litSide" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "edges.glsl"

float sunlit(vec3 normal, vec3 lightDirection, float lightShadow) {
    return softStep(0.0, 0.0, dot(normal, lightDirection)) * crispShadow(lightShadow, 0.0, 1.0);
}

float fresnel(vec3 normal, float power, vec3 viewDirection) {
    return pow(max(1.0 - saturate(dot(normal, viewDirection)), 0.00001), power);
}

vec3 color(vec3 surface, vec3 rimColor, int mode, float fresnel, float opacity, float bias, float scale, float lit) {
    return mode == mode_emitted ? surface + rimColor * fresnel
                                : mix(surface, rimColor, opacity * saturate(bias + scale * fresnel) * lit);
}
