/* toonnode
{
  "id": "split",
  "title": "Split",
  "category": "Maths",
  "help": "The three components of a vector or a colour.",
  "inputs": [
    { "name": "value", "type": "vec3", "linear": true }
  ],
  "outputs": [
    { "name": "x", "type": "float" },
    { "name": "y", "type": "float" },
    { "name": "z", "type": "float" }
  ]
}
*/

float x(vec3 value) {
    return value.x;
}

float y(vec3 value) {
    return value.y;
}

float z(vec3 value) {
    return value.z;
}
