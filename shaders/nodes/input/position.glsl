/* toonnode
{
  "id": "position",
  "title": "Position",
  "category": "Input",
  "help": "Where the surface is in the world, in metres.",
  "outputs": [
    { "name": "position", "type": "vec3" }
  ]
}
*/

vec3 position(vec3 meshPosition) {
    return meshPosition;
}
