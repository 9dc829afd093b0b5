/* toonnode
{
  "id": "show-normal",
  "title": "Show Normal",
  "category": "Inspection",
  "help": "Shows a direction as a colour.",
  "inputs": [
    { "name": "value", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color" }
  ]
}
*/

#include "srgb.glsl"

vec3 color(vec3 value) {
    return decodeSrgb(0.5 + 0.5 * value);
}
