/* toonnode
{
  "id": "ramp",
  "title": "Ramp",
  "category": "Texture",
  "help": "Turns a number from 0 to 1 into a colour. Hard steps stay crisp and anti-aliased.",
  "inputs": [
    { "name": "ramp", "type": "ramp" },
    { "name": "position", "type": "float", "default": 0.5 },
    { "name": "row", "type": "float", "limits": [0, 63], "range": [0, 7], "whole": true,
      "help": "Which of the ramp's rows to read, from 0." },
    { "name": "warmth", "type": "float", "default": 1, "limits": [0, 1],
      "help": "1 reads the warm variant and 0 the cool one." }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "alpha", "type": "float" }
  ]
}
*/

#include "ramp.glsl"

vec4 filtered(float position, float row, float warmth) {
    vec4 taps = rampTaps(position);
    return 0.25 * (ramp(taps.x, row, warmth) + ramp(taps.y, row, warmth) + ramp(taps.z, row, warmth) +
                   ramp(taps.w, row, warmth));
}

vec3 color(vec4 filtered) {
    return filtered.rgb;
}

float alpha(vec4 filtered) {
    return filtered.a;
}
