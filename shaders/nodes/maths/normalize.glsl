/* toonnode
{
  "id": "normalize",
  "title": "Normalise",
  "category": "Maths",
  "help": "Scales a vector to length 1.",
  "inputs": [
    { "name": "value", "type": "vec3", "default": [0, 1, 0], "range": [-1, 1] }
  ],
  "outputs": [
    { "name": "result", "type": "vec3", "bypass": "value" }
  ]
}
*/

vec3 result(vec3 value) {
    return value * inversesqrt(max(dot(value, value), 1e-20));
}
