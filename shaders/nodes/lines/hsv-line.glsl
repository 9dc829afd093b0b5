/* toonnode
{
  "id": "hsv-line",
  "title": "HSV Line Colour",
  "category": "Lines",
  "help": "Makes the lines' colour from the painted colour by a shift of hue, saturation and value.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "hue", "type": "float", "default": -12, "limits": [-180, 180], "range": [-60, 60],
      "help": "Degrees around the colour wheel." },
    { "name": "saturation", "type": "float", "default": 0.25, "limits": [-1, 1], "help": "Added to the saturation." },
    { "name": "value", "type": "float", "default": 0.35, "limits": [0, 2], "range": [0, 1],
      "help": "Multiplies the value." },
    { "name": "lineColor", "type": "color", "label": "When off", "default": "#1a1422",
      "help": "The lines' colour while this is switched off." }
  ],
  "outputs": [
    { "name": "result", "type": "color", "bypass": "lineColor", "feeds": "lineColor" }
  ]
}
*/

#include "hsv.glsl"

vec3 result(vec3 base, float hue, float saturation, float value) {
    return shiftHsv(base, hue, saturation, value);
}
