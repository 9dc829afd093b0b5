/* toonnode
{
  "id": "threshold",
  "title": "Threshold",
  "category": "Maths",
  "help": "0 below the edge and 1 above it, anti-aliased.",
  "inputs": [
    { "name": "value", "type": "float" },
    { "name": "edge", "type": "float", "default": 0.5 },
    { "name": "softness", "type": "float", "limits": [0, 100], "range": [0, 0.5] }
  ],
  "outputs": [
    { "name": "result", "type": "float", "bypass": "value" }
  ]
}
*/

#include "edges.glsl"

float result(float value, float edge, float softness) {
    return softStep(edge, softness, value);
}
