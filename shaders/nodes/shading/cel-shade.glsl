/* toonnode
{
  "id": "cel-shade",
  "title": "Cel Shade",
  "category": "Shading",
  "help": "Two or three tones with an edge between them.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "litColor", "type": "color", "help": "Where the light falls." },
    { "name": "shadeColor", "type": "color", "default": "#9a94c4", "help": "Away from the light and in cast shadow." },
    { "name": "threshold", "type": "float", "limits": [-1, 1],
      "help": "Moves the edge: higher gives more shade. 0 is where the surface turns from the light." },
    { "name": "softness", "type": "float", "limits": [0, 1], "help": "Blurs the edge." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "hasSecondShade", "type": "bool", "label": "Second shade", "help": "Adds a third, darker tone." },
    { "name": "secondColor", "type": "color", "label": "Second colour", "default": "#665c94",
      "usedIf": "hasSecondShade", "help": "Furthest from the light." },
    { "name": "secondThreshold", "type": "float", "label": "Second edge", "default": -0.45, "limits": [-1, 1],
      "usedIf": "hasSecondShade", "help": "Higher gives more of the second shade." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" },
    { "name": "shaded", "type": "color", "source": "tinted" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" },
    { "name": "lit", "type": "float", "feeds": "lit" }
  ]
}
*/

#include "edges.glsl"

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float received(float receiveShadows, float softness, float lightShadow) {
    return crispShadow(lightShadow, softness, receiveShadows);
}

vec3 tinted(vec3 base, vec3 shadeColor) {
    return base * shadeColor;
}

float lit(float facing, float shadow, float threshold, float softness) {
    return softStep(threshold, softness, facing) * shadow;
}

vec3 color(float lit, float facing, vec3 base, vec3 litColor, vec3 shaded, bool hasSecondShade, vec3 secondColor,
           float secondThreshold, float softness, vec3 lightTint) {
    vec3 unlit = hasSecondShade ? mix(base * secondColor, shaded, softStep(secondThreshold, softness, facing)) : shaded;
    return mix(unlit, base * litColor, lit) * lightTint;
}
