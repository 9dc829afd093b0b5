/* toonnode
{
  "id": "head",
  "title": "Head",
  "category": "Input",
  "help": "The character's head, as it moves. Set it in the Model panel.",
  "outputs": [
    { "name": "center", "type": "vec3" },
    { "name": "forward", "type": "vec3" },
    { "name": "right", "type": "vec3" },
    { "name": "up", "type": "vec3" },
    { "name": "radius", "type": "float" }
  ]
}
*/

vec3 center(vec3 headCenter) {
    return headCenter;
}

vec3 forward(vec3 headForward) {
    return headForward;
}

vec3 right(vec3 headRight) {
    return headRight;
}

vec3 up(vec3 headUp) {
    return headUp;
}

float radius(float headRadius) {
    return headRadius;
}
