/* toonnode
{
  "id": "show-ramp-field",
  "title": "Show Ramp Field",
  "category": "Inspection",
  "help": "Encodes where a ramp is read, for the editor to read back.",
  "inputs": [
    { "name": "value", "type": "float" },
    { "name": "row", "type": "float" }
  ],
  "outputs": [
    { "name": "color", "type": "color" }
  ]
}
*/

#include "srgb.glsl"

// Red is the position roughly and green sixteen times finer, so an error of one level in either does little harm.
// decodeRampField() in core/material/inspection.cpp is the inverse.
vec3 color(float value, float row) {
    float position = clamp(value, 0.0, 0.9999);
    return decodeSrgb(vec3(position, fract(16.0 * position), 3.0 * (clamp(floor(row), 0.0, 63.0) + 1.0) / 255.0));
}
