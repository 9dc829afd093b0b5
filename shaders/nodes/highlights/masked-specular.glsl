/* toonnode
{
  "id": "masked-specular",
  "title": "Masked Specular",
  "category": "Highlights",
  "help": "A faint hard sheen on cloth and a bright smooth one on metal, where a light map asks for them.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "gloss", "type": "float", "default": 50, "limits": [1, 512], "range": [1, 128],
      "help": "Higher makes the highlight smaller." },
    { "name": "nonMetal", "type": "float", "label": "Non-metal", "default": 0.04, "limits": [0, 10],
      "range": [0, 0.5], "help": "Strength of the hard sheen." },
    { "name": "hasMetal", "type": "bool", "default": true,
      "help": "Off, nothing is metal whatever its material id, as suits hair." },
    { "name": "metal", "type": "float", "default": 1, "limits": [0, 100], "range": [0, 4], "usedIf": "hasMetal",
      "help": "Strength of the highlight on metal." },
    { "name": "brightness", "type": "float", "default": 1, "limits": [0, 100], "range": [0, 10],
      "help": "Multiplies both." },
    { "name": "specularMask", "type": "float", "label": "Mask", "default": 0.5, "limits": [0, 1],
      "help": "The light map's blue." },
    { "name": "materialId", "type": "float", "limits": [0, 1], "help": "The light map's alpha. Metal is 0.52." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "specular", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "edges.glsl"
#include "specular.glsl"

float everywhere() {
    return 1.0;
}

vec3 color(vec3 surface, vec3 base, float gloss, float nonMetal, bool hasMetal, float metal, float brightness,
           float specularMask, float materialId, float specular, vec3 normal, vec3 lightDirection, vec3 lightColor,
           vec3 viewDirection) {
    float shine = blinnPhong(normal, lightDirection, viewDirection, gloss);
    float sheen = softStep(0.0, 0.0, specularMask + shine - 0.9999) * saturate(specularMask * 255.0) * nonMetal;
    float metalness = hasMetal ? saturate(1.0 - 10.0 * abs(materialId - 0.52)) : 0.0;
    vec3 mixed = mix(splat3(sheen), base * (shine * specularMask * metal), metalness);
    return surface + mixed * lightColor * (brightness * specular);
}
