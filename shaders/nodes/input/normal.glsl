/* toonnode
{
  "id": "normal",
  "title": "Normal",
  "category": "Input",
  "help": "The way the surface faces, and which side is seen: 1 for the front, -1 for the back.",
  "outputs": [
    { "name": "normal", "type": "vec3" },
    { "name": "side", "type": "float" }
  ]
}
*/

vec3 normal(vec3 meshNormal) {
    return meshNormal;
}

float side(float faceSign) {
    return faceSign;
}
