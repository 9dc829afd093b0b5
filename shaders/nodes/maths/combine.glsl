/* toonnode
{
  "id": "combine",
  "title": "Combine",
  "category": "Maths",
  "help": "A vector or a colour from three numbers.",
  "inputs": [
    { "name": "x", "type": "float", "linear": true },
    { "name": "y", "type": "float", "linear": true },
    { "name": "z", "type": "float", "linear": true }
  ],
  "outputs": [
    { "name": "result", "type": "vec3" }
  ]
}
*/

vec3 result(float x, float y, float z) {
    return vec3(x, y, z);
}
