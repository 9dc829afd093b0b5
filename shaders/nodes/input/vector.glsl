/* toonnode
{
  "id": "vector",
  "title": "Vector",
  "category": "Input",
  "help": "Three numbers, to share between pins.",
  "inputs": [
    { "name": "value", "type": "vec3", "range": [-1, 1] }
  ],
  "outputs": [
    { "name": "result", "type": "vec3" }
  ]
}
*/

vec3 result(vec3 value) {
    return value;
}
