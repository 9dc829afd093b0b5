/* toonnode
{
  "id": "view",
  "title": "View",
  "category": "Input",
  "help": "The direction toward the eye.",
  "outputs": [
    { "name": "direction", "type": "vec3" }
  ]
}
*/

vec3 direction(vec3 viewDirection) {
    return viewDirection;
}
