/* toonnode
{
  "id": "show-color",
  "title": "Show Colour",
  "category": "Inspection",
  "help": "Shows a colour unlit.",
  "inputs": [
    { "name": "value", "type": "color" }
  ],
  "outputs": [
    { "name": "color", "type": "color" }
  ]
}
*/

vec3 color(vec3 value) {
    return value;
}
