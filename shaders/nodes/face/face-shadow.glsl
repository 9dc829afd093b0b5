/* toonnode
{
  "id": "face-shadow",
  "title": "Face Shadow",
  "category": "Face and Hair",
  "help": "Shades a face by a drawn map in place of its normals. With no map, one clean edge sweeps across it.",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "The angle up to which each place stays lit, for light from the character's left." },
    { "name": "channels", "type": "choice", "options": ["packed", "grey"],
      "help": "Packed has the threshold in alpha, an override mask in red and its value in green." },
    { "name": "laidOut", "type": "choice", "label": "Layout", "options": ["uvs", "projected"],
      "help": "On UVs that are symmetrical about their middle, or as a view of the head from ahead, three radii wide." },
    { "name": "mirrored", "type": "bool", "help": "For a map drawn with the light on the character's right." },
    { "name": "offset", "type": "float", "default": -0.01, "limits": [-1, 1], "range": [-0.5, 0.5],
      "help": "Moves the edge: higher gives more shade." },
    { "name": "softness", "type": "float", "default": 0.05, "limits": [0, 1], "range": [0, 0.2],
      "help": "Blurs the edge." },
    { "name": "onlyHead", "type": "bool", "label": "Face only",
      "help": "For a material that also covers the body, which then keeps its own shading and cast shadows." },
    { "name": "chin", "type": "float", "default": 1.2, "limits": [0, 3], "range": [0.5, 1.5], "usedIf": "onlyHead",
      "help": "How far below the head's centre the face ends, in head radii." },
    { "name": "materialId", "type": "float", "limits": [0, 1], "usedIf": "onlyHead",
      "help": "The light map's alpha. Only where it is 0 can there be face." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "castShadow", "type": "float", "label": "Cast shadow", "source": "everywhere" },
    { "name": "occlusion", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "result", "type": "float", "bypass": "facing", "feeds": "facing" },
    { "name": "open", "type": "float", "bypass": "occlusion", "feeds": "occlusion" },
    { "name": "received", "type": "float", "bypass": "castShadow" }
  ]
}
*/

#include "directions.glsl"
#include "edges.glsl"

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float everywhere() {
    return 1.0;
}

// To the character's left, up and ahead, in head radii.
vec3 inHead(vec3 meshPosition, vec3 headCenter, float headRadius, vec3 headForward, vec3 headRight, vec3 headUp) {
    vec3 fromCenter = (meshPosition - headCenter) / headRadius;
    return vec3(-dot(fromCenter, headRight), dot(fromCenter, headUp), dot(fromCenter, headForward));
}

vec2 place(int laidOut, vec2 uv, vec3 inHead) {
    return laidOut == laidOut_uvs ? uv : 0.5 + vec2(inHead.x, -inHead.y) / 3.0;
}

// The face ends at the chin and, rising along the jaw, at the ears.
float isFace(bool onlyHead, float chin, float materialId, vec3 inHead) {
    float jaw = inHead.y + chin - 0.7 * max(0.55 - inHead.z, 0.0);
    float inside = min(min(jaw, inHead.z + 0.05), 1.6 - length(inHead));
    return onlyHead ? smoothstep(-0.04, 0.0, inside) * step(materialId, 0.1) : 1.0;
}

// Whether a value replaces the shading here, as on the eyes and the mouth, and that value.
vec2 overriding(vec2 place, int channels) {
    vec4 texel = map(place);
    return map_isSet && channels == channels_packed ? vec2(step(0.01001, texel.r), texel.g) : splat2(0.0);
}

// For light from the left, and from the right.
vec2 thresholds(vec2 place, int channels, bool mirrored) {
    vec4 plain = map(place);
    vec4 flipped = map(vec2(1.0 - place.x, place.y));
    vec2 both = channels == channels_packed ? vec2(plain.a, flipped.a) : vec2(plain.r, flipped.r);
    return mirrored ? both.yx : both;
}

float result(vec2 thresholds, vec2 overriding, float offset, float softness, vec3 lightDirection, vec3 meshPosition,
             vec3 headCenter, vec3 headForward, vec3 headRight, vec3 headUp, float isFace, float facing) {
    vec3 level = squareTo(lightDirection, headUp);
    vec3 toward = unitOf(level);
    float needed = 0.5 - 0.5 * dot(toward, headForward) + offset;
    // The two sides blend over a few degrees, so that nothing pops as the light passes ahead or behind.
    float mapped = mix(softStep(needed, softness, thresholds.x), softStep(needed, softness, thresholds.y),
                       smoothstep(-0.08, 0.08, dot(toward, headRight)));
    float around = 0.5 * dot(unitOf(squareTo(meshPosition - headCenter, headUp)), toward);
    float lit = map_isSet ? mapped : softStep(offset, softness, around);
    // Straight overhead or underfoot the light has no side, and the face is all lit or all dark.
    lit = mix(step(0.0, dot(lightDirection, headUp)), lit, smoothstep(0.0, 0.2, length(level)));
    return mix(facing, 2.0 * mix(lit, overriding.y, overriding.x) - 1.0, isFace);
}

float received(float castShadow, bool onlyHead, float isFace) {
    return onlyHead ? mix(castShadow, 1.0, isFace) : castShadow;
}

float open(float occlusion, vec2 overriding) {
    return occlusion * mix(1.0, overriding.y, overriding.x);
}
