/* toonnode
{
  "id": "hsv-shade",
  "title": "HSV Shade",
  "category": "Light and Shadow",
  "help": "Makes Cel Shade's shade from the painted colour by a shift of hue, saturation and value, so it is never muddy.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "hue", "type": "float", "default": -12, "limits": [-180, 180], "range": [-60, 60],
      "help": "Degrees around the colour wheel." },
    { "name": "saturation", "type": "float", "default": 0.15, "limits": [-1, 1], "help": "Added to the saturation." },
    { "name": "value", "type": "float", "default": 0.75, "limits": [0, 2], "range": [0, 1],
      "help": "Multiplies the value." },
    { "name": "shaded", "type": "color", "source": "unchanged" }
  ],
  "outputs": [
    { "name": "result", "type": "color", "bypass": "shaded", "feeds": "shaded" }
  ]
}
*/

#include "hsv.glsl"

vec3 unchanged(vec3 base) {
    return base;
}

vec3 result(vec3 base, float hue, float saturation, float value) {
    return shiftHsv(base, hue, saturation, value);
}
