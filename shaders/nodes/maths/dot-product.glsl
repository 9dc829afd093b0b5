/* toonnode
{
  "id": "dot-product",
  "title": "Dot Product",
  "category": "Maths",
  "help": "How closely two directions agree: 1 when equal, -1 when opposed.",
  "inputs": [
    { "name": "a", "type": "vec3", "range": [-1, 1] },
    { "name": "b", "type": "vec3", "default": [0, 1, 0], "range": [-1, 1] }
  ],
  "outputs": [
    { "name": "result", "type": "float" }
  ]
}
*/

float result(vec3 a, vec3 b) {
    return dot(a, b);
}
