/* toonnode
{
  "id": "show-through-hair",
  "title": "Show Through Hair",
  "category": "Face and Hair",
  "help": "Draws an eye or a brow again over hair that has a Fringe node, and over nothing else.",
  "role": "overlayPass",
  "layer": "behindFringe",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "opacity", "type": "float", "default": 0.5, "limits": [0, 1], "help": "How strongly it shows." },
    { "name": "reach", "type": "float", "default": 45, "limits": [0, 10000], "range": [0, 150],
      "help": "Hair more than this many millimetres in front of it hides it." },
    { "name": "darkerThan", "type": "float", "default": 1, "limits": [0, 1],
      "help": "Below 1, only darker paint shows: for brows and lashes that share the face's material." },
    { "name": "mask", "type": "texture", "colorSpace": "linear", "help": "Its red channel multiplies the opacity." },
    { "name": "base", "type": "color", "default": "#000000", "help": "The painted colour." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "alpha", "type": "float" },
    { "name": "offset", "type": "vec3" }
  ]
}
*/

#include "srgb.glsl"

vec3 color(vec3 surface) {
    return surface;
}

float alpha(float opacity, float darkerThan, vec3 base, vec2 uv, vec3 headForward, vec3 viewDirection) {
    float isDark = 1.0 - smoothstep(darkerThan, darkerThan + 0.04, greyOf(toSrgb(base)));
    // It fades out as the head turns to profile.
    return opacity * isDark * mask(uv).r * smoothstep(0.1, 0.5, dot(headForward, viewDirection));
}

vec3 offset(float reach, vec3 viewDirection) {
    return viewDirection * (0.001 * reach);
}
