/* toonnode
{
  "id": "angel-ring",
  "title": "Angel Ring",
  "category": "Face and Hair",
  "help": "The drawn band of shine around the crown. It slides with the view, whatever the light.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "ringColor", "type": "color", "label": "Colour", "default": "#b0a498", "help": "Added to the hair." },
    { "name": "baseAmount", "type": "float", "label": "Use base", "default": 0.6, "limits": [0, 1],
      "help": "1 tints it with the painted colour." },
    { "name": "height", "type": "float", "default": 0.5, "limits": [-1, 1],
      "help": "From the chin at -1 to the crown at 1; on the UVs, from the bottom of the image to its top." },
    { "name": "width", "type": "float", "default": 0.05, "limits": [0.001, 1], "range": [0.01, 0.3],
      "help": "Half its height." },
    { "name": "slide", "type": "float", "default": 0.3, "limits": [-2, 2], "range": [0, 1],
      "help": "How far it follows a camera that rises or sinks." },
    { "name": "stretch", "type": "float", "label": "Strands", "default": 23, "limits": [1, 200], "range": [1, 60],
      "whole": true, "help": "How many teeth it has around each side, or how often its texture repeats." },
    { "name": "jaggedness", "type": "float", "default": 0.8, "limits": [0, 2], "help": "How long the teeth are." },
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "Its red channel draws the ring, in place of the teeth." },
    { "name": "follows", "type": "choice", "options": ["head", "uvs"], "help": "On the UVs, V runs down the strands." },
    { "name": "inShade", "type": "float", "default": 0.35, "limits": [0, 1],
      "help": "How much of it is left in shade." },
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
#include "strands.glsl"

float everywhere() {
    return 1.0;
}

// Along the ring, and across it from -1 to 1. Mirroring leaves no seam at the back.
vec2 place(int follows, float height, float width, float slide, vec2 uv, vec3 meshPosition, vec3 viewDirection,
           vec3 headCenter, vec3 headForward, vec3 headRight, vec3 headUp) {
    vec3 outward = unitOf(meshPosition - headCenter);
    vec2 onHead = vec2(abs(turnAroundHead(outward, headRight, headForward)), dot(outward, headUp));
    vec2 onHair = follows == follows_head ? onHead : vec2(uv.x, 1.0 - 2.0 * uv.y);
    return vec2(onHair.x, (onHair.y - height - slide * dot(viewDirection, headUp)) / width);
}

float ring(vec2 place, float stretch, float jaggedness, vec3 normal, vec3 viewDirection) {
    // It tapers toward the silhouette, as a brush stroke would.
    float taper = smoothstep(0.25, 0.8, dot(normal, viewDirection));
    if (map_isSet)
        return map(vec2(place.x * stretch, 0.5 - 0.5 * place.y)).r * softStep(0.0, 0.0, 1.0 - abs(place.y)) * taper;
    float above = 1.0 + 0.7 * jaggedness * strandTeeth(place.x + 0.13, stretch);
    float below = 1.0 + 1.6 * jaggedness * strandTeeth(place.x, stretch);
    return softStep(0.0, 0.0, min(above * taper - place.y, below * taper + place.y)) * saturate(8.0 * taper);
}

vec3 color(vec3 surface, vec3 base, float ring, vec3 ringColor, float baseAmount, float inShade, float lit,
           float specular, vec3 lightColor) {
    float strength = ring * mix(inShade, 1.0, lit) * specular;
    return surface + ringColor * mix(splat3(1.0), base, baseAmount) * lightColor * strength;
}
