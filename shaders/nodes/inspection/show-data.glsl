/* toonnode
{
  "id": "show-data",
  "title": "Show Data",
  "category": "Inspection",
  "help": "Shows numbers as they are: 0.5 reaches the screen as 128.",
  "inputs": [
    { "name": "value", "type": "vec3" }
  ],
  "outputs": [
    { "name": "color", "type": "color" }
  ]
}
*/

#include "srgb.glsl"

vec3 color(vec3 value) {
    return decodeSrgb(value);
}
