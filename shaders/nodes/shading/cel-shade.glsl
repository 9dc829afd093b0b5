/* toonnode
{
  "id": "cel-shade",
  "title": "Cel Shade",
  "category": "Shading",
  "help": "Two tones with an edge between them.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "litColor", "type": "color", "help": "Where the light falls." },
    { "name": "shadeColor", "type": "color", "default": "#9a94c4", "help": "Away from the light and in cast shadow." },
    { "name": "threshold", "type": "float", "limits": [-1, 1],
      "help": "Moves the edge: higher gives more shade. 0 is where the surface turns from the light." },
    { "name": "softness", "type": "float", "limits": [0, 1], "help": "Blurs the edge." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "lit", "type": "float" }
  ]
}
*/

#include "edges.glsl"

float lit(vec3 normal, float threshold, float softness, float receiveShadows, vec3 lightDirection, float lightShadow) {
    float facing = softStep(threshold, softness, dot(normal, lightDirection));
    return facing * crispShadow(lightShadow, softness, receiveShadows);
}

vec3 color(float lit, vec3 base, vec3 litColor, vec3 shadeColor, vec3 lightColor) {
    return base * mix(shadeColor, litColor, lit) * lightColor;
}
