/* toonnode
{
  "id": "show-shadow",
  "title": "Show Shadow",
  "category": "Inspection",
  "help": "White where the main light arrives, grey in cast shadow, and black facing away from it.",
  "inputs": [
    { "name": "value", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color" }
  ]
}
*/

#include "edges.glsl"

vec3 color(vec3 value, vec3 lightDirection, float lightShadow) {
    return splat3(softStep(0.0, 0.0, dot(value, lightDirection)) * crispShadow(lightShadow, 0.0, 0.9));
}
