/* toonnode
{
  "id": "rim-light",
  "title": "Rim Light",
  "category": "Highlights",
  "help": "A band of light along the silhouette.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "rimColor", "type": "color", "label": "Colour", "default": "#8c8270", "help": "Added to the surface." },
    { "name": "width", "type": "float", "default": 0.35, "limits": [0, 1],
      "help": "How far the band reaches in from the silhouette." },
    { "name": "softness", "type": "float", "default": 0.02, "limits": [0, 1], "range": [0, 0.5],
      "help": "Blurs its inner edge." },
    { "name": "lightSide", "type": "float", "default": 0, "limits": [-1, 1],
      "help": "1 keeps it to the lit side, -1 to the shaded side, and 0 runs all round." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "edges.glsl"

float band(vec3 normal, float width, float softness, float lightSide, vec3 viewDirection, vec3 lightDirection) {
    float grazing = 1.0 - saturate(dot(normal, viewDirection));
    // Narrowing the band, not dimming it, makes it taper like a brush stroke.
    float toward = saturate(2.0 * dot(normal, lightDirection) * sign(lightSide) + 0.5);
    float reach = width * mix(1.0, toward, abs(lightSide));
    return softStep(1.0 - reach, softness, grazing) * saturate(reach * 20.0);
}

vec3 color(vec3 surface, float band, vec3 rimColor) {
    return surface + rimColor * band;
}
