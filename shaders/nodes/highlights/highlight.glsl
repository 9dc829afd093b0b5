/* toonnode
{
  "id": "highlight",
  "title": "Highlight",
  "category": "Highlights",
  "help": "A crisp glint where the main light reflects toward the eye.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "glintColor", "type": "color", "label": "Colour", "default": "#b4b0a4", "help": "Added to the surface." },
    { "name": "gloss", "type": "float", "default": 32, "limits": [1, 512], "range": [1, 128],
      "help": "Higher makes the glint smaller." },
    { "name": "threshold", "type": "float", "default": 0.7, "limits": [0, 1],
      "help": "How bright the reflection must be to show." },
    { "name": "softness", "type": "float", "limits": [0, 1], "range": [0, 0.5], "help": "Blurs its edge." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "specular", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "edges.glsl"

float everywhere() {
    return 1.0;
}

float glint(vec3 normal, float gloss, float threshold, float softness, vec3 viewDirection, vec3 lightDirection,
            float lightShadow) {
    float mirrored = max(dot(reflect(-lightDirection, normal), viewDirection), 0.00001);
    float lit = softStep(0.0, 0.0, dot(normal, lightDirection)) * crispShadow(lightShadow, 0.0, 1.0);
    return softStep(threshold, softness, pow(mirrored, gloss)) * lit;
}

vec3 color(vec3 surface, float glint, float specular, vec3 glintColor, vec3 lightColor) {
    return surface + glintColor * lightColor * (glint * specular);
}
