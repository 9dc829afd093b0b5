/* toonnode
{
  "id": "show-uv",
  "title": "Show UV",
  "category": "Inspection",
  "help": "Shows texture coordinates as red and green, over a checkerboard.",
  "inputs": [
    { "name": "value", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color" }
  ]
}
*/

#include "srgb.glsl"

vec3 color(vec2 value) {
    float checker = mod(floor(16.0 * value.x) + floor(16.0 * value.y), 2.0);
    return decodeSrgb(vec3(fract(value), 0.25 * checker));
}
