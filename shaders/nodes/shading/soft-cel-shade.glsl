/* toonnode
{
  "id": "soft-cel-shade",
  "title": "Soft Cel Shade",
  "category": "Shading",
  "help": "Light with a soft edge, added over whatever the sky gives. It keeps lamps from burning out up close.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "middle", "type": "float", "default": 0, "limits": [-1, 1],
      "help": "Moves the edge: higher gives more shade." },
    { "name": "softness", "type": "float", "default": 0.15, "limits": [0, 1], "help": "Blurs the edge." },
    { "name": "direct", "type": "float", "label": "Direct light", "default": 1, "limits": [0, 10], "range": [0, 2],
      "help": "Multiplies the light." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" }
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

float received(float receiveShadows, float lightShadow) {
    return crispShadow(lightShadow, 0.5, receiveShadows);
}

float lit(float facing, float shadow, float middle, float softness) {
    return softStep(middle, softness, facing) * shadow;
}

vec3 color(float lit, vec3 base, float direct, vec3 lightTint, float lightFalloff) {
    return base * lightTint * (lit * direct / max(0.5 * lightFalloff, 1.0));
}
