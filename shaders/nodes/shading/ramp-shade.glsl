/* toonnode
{
  "id": "ramp-shade",
  "title": "Ramp Shade",
  "category": "Shading",
  "help": "Colours the surface from a ramp: its left end faces away from the light, and its right end toward it.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "ramp", "type": "ramp", "help": "The middle is where the surface turns from the light." },
    { "name": "shift", "type": "float", "limits": [-1, 1], "range": [-0.5, 0.5],
      "help": "Slides the ramp over the model: higher gives more light." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "shadowPosition", "type": "float", "default": 0.45, "limits": [0, 1],
      "help": "In cast shadow, the ramp is read no further right than this." },
    { "name": "row", "type": "float", "limits": [0, 63], "range": [0, 7], "whole": true,
      "help": "Which of the ramp's rows to read, from 0." },
    { "name": "warmth", "type": "float", "label": "Time of day", "default": 1, "limits": [0, 1],
      "help": "1 reads the warm variant and 0 the cool one." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "position", "type": "float" }
  ]
}
*/

#include "edges.glsl"
#include "ramp.glsl"

float open(vec3 normal, float shift, vec3 lightDirection) {
    return 0.5 * dot(normal, lightDirection) + 0.5 + shift;
}

float shadowed(float open, float receiveShadows, float shadowPosition, float lightShadow) {
    return (1.0 - crispShadow(lightShadow, 0.0, receiveShadows)) * step(shadowPosition, open);
}

float position(float open, float shadowed, float shadowPosition) {
    return mix(open, shadowPosition, step(0.5, shadowed));
}

vec3 tone(float open, float shadowed, float shadowPosition, float row, float warmth) {
    vec4 taps = rampTaps(open);
    vec4 filtered = 0.25 * (ramp(taps.x, row, warmth) + ramp(taps.y, row, warmth) + ramp(taps.z, row, warmth) +
                            ramp(taps.w, row, warmth));
    // Colours are mixed, not positions, or the bands in between would fringe every shadow.
    return mix(filtered.rgb, ramp(sharpenedRampPosition(shadowPosition, 0.0), row, warmth).rgb, shadowed);
}

vec3 color(vec3 tone, vec3 base, vec3 lightColor) {
    return base * tone * lightColor;
}
