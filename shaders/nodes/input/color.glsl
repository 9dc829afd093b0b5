/* toonnode
{
  "id": "color",
  "title": "Colour",
  "category": "Input",
  "help": "One colour, to share between pins.",
  "inputs": [
    { "name": "value", "type": "color" }
  ],
  "outputs": [
    { "name": "result", "type": "color" }
  ]
}
*/

vec3 result(vec3 value) {
    return value;
}
