/* toonnode
{
  "id": "hair-highlight",
  "title": "Hair Highlight",
  "category": "Face and Hair",
  "help": "A glint that runs across the strands and follows the light.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "glintColor", "type": "color", "label": "Colour", "default": "#8c8478", "help": "Added to the hair." },
    { "name": "baseAmount", "type": "float", "label": "Use base", "default": 0.5, "limits": [0, 1],
      "help": "1 tints it with the painted colour." },
    { "name": "gloss", "type": "float", "default": 200, "limits": [1, 4096], "range": [10, 1000],
      "help": "Higher makes the band thinner." },
    { "name": "threshold", "type": "float", "default": 0.5, "limits": [0, 1],
      "help": "How bright the reflection must be to show." },
    { "name": "softness", "type": "float", "default": 0.05, "limits": [0, 1], "range": [0, 0.5],
      "help": "Blurs its edge." },
    { "name": "shift", "type": "float", "default": 0, "limits": [-2, 2], "range": [-1, 1],
      "help": "Moves the band along the strands." },
    { "name": "shiftMap", "type": "texture", "label": "Shift texture", "colorSpace": "linear",
      "help": "Its red channel moves the band strand by strand. With none, strands are made up." },
    { "name": "shiftScale", "type": "float", "label": "Jaggedness", "default": 0.15, "limits": [0, 2],
      "range": [0, 1], "help": "How far single strands move it." },
    { "name": "strands", "type": "choice", "options": ["downHead", "alongV", "alongU"],
      "help": "Which way the hair runs." },
    { "name": "tangent", "type": "vec3", "source": "meshTangent", "usedIf": "strands=alongU" },
    { "name": "bitangent", "type": "vec3", "source": "meshBitangent", "usedIf": "strands=alongV" },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "lit", "type": "float", "source": "everywhere" },
    { "name": "specular", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "directions.glsl"
#include "edges.glsl"
#include "specular.glsl"
#include "strands.glsl"

float everywhere() {
    return 1.0;
}

vec3 strand(int strands, vec3 tangent, vec3 bitangent, vec3 normal, vec2 uv, float shift, float shiftScale,
            vec3 meshPosition, vec3 headCenter, vec3 headForward, vec3 headRight, vec3 headUp) {
    vec3 along = unitOf(squareTo(strands == strands_downHead ? headUp : tangent + bitangent, normal));
    float madeUp = 0.5 * strandTeeth(turnAroundHead(meshPosition - headCenter, headForward, headRight), 31.0);
    return unitOf(along + normal * (shift + shiftScale * (shiftMap_isSet ? shiftMap(uv).r - 0.5 : madeUp)));
}

// Kajiya and Kay, "Rendering Fur with Three Dimensional Textures" (1989), with the halfway vector.
float glint(vec3 strand, float gloss, float threshold, float softness, vec3 lightDirection, vec3 viewDirection) {
    float along = dot(strand, halfwayOf(lightDirection, viewDirection));
    return softStep(threshold, softness, pow(max(1.0 - along * along, 0.00001), 0.5 * gloss));
}

vec3 color(vec3 surface, vec3 base, float glint, vec3 glintColor, float baseAmount, float lit, float specular,
           vec3 lightColor) {
    return surface + glintColor * mix(splat3(1.0), base, baseAmount) * lightColor * (glint * lit * specular);
}
