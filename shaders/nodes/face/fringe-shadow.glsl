/* toonnode
{
  "id": "fringe-shadow",
  "title": "Fringe Shadow",
  "category": "Face and Hair",
  "help": "The crisp shadow of hair that has a Fringe node. It stands in for cast shadows, which would blotch a face.",
  "inputs": [
    { "name": "drop", "type": "float", "default": 7, "limits": [-1000, 1000], "range": [0, 30],
      "help": "Millimetres below the hair, whatever the light." },
    { "name": "swing", "type": "float", "default": 9, "limits": [-1000, 1000], "range": [0, 30],
      "help": "Further millimetres away from the light." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1], "help": "How dark it is." },
    { "name": "shadow", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "result", "type": "float", "bypass": "shadow", "feeds": "shadow" }
  ]
}
*/

#include "directions.glsl"
#include "edges.glsl"

float everywhere() {
    return 1.0;
}

float result(float shadow, float drop, float swing, float amount, vec3 meshPosition, vec3 headUp, vec3 lightDirection,
             vec3 viewDirection) {
    vec3 shift = 0.001 * squareTo(headUp * drop + lightDirection * swing, viewDirection);
    return shadow * (1.0 - amount * softStep(0.5, 0.0, fringeCover(meshPosition + shift)));
}
