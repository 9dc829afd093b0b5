/* toonnode
{
  "id": "sky-light",
  "title": "Sky Light",
  "category": "Light and Shadow",
  "help": "Adds the scene's ambient light.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "amount", "type": "float", "default": 0.5, "limits": [0, 10], "range": [0, 1],
      "help": "How much of the sky reaches the surface." },
    { "name": "flatten", "type": "float", "limits": [0, 1],
      "help": "1 lights every side alike, which keeps toon shading flat." },
    { "name": "occlusionAmount", "type": "float", "label": "Use occlusion", "default": 0.5, "limits": [0, 1],
      "help": "How far an occlusion map or a light map keeps it out." },
    { "name": "baseAmount", "type": "float", "label": "Use base", "default": 1, "limits": [0, 1],
      "help": "1 tints it with the painted colour." },
    { "name": "ambientColor", "type": "color", "label": "Ambient", "default": "#000000",
      "help": "Light that the material gets whatever the sky." },
    { "name": "occlusion", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

float everywhere() {
    return 1.0;
}

vec3 color(vec3 surface, vec3 base, float amount, float flatten, float occlusion, float occlusionAmount,
           float baseAmount, vec3 ambientColor, vec3 skyLight, vec3 skyOpposite, vec3 skyAverage) {
    // The harmonics at a shortened normal: the first band shrinks with its length, and the second with its square.
    float kept = 1.0 - flatten;
    vec3 sky = skyAverage + 0.5 * kept * (skyLight - skyOpposite) +
               kept * kept * (0.5 * (skyLight + skyOpposite) - skyAverage);
    return surface + (max(sky, splat3(0.0)) * amount + ambientColor) * mix(1.0, occlusion, occlusionAmount) *
                         mix(splat3(1.0), base, baseAmount);
}
