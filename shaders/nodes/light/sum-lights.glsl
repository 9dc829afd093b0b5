/* toonnode
{
  "id": "sum-lights",
  "title": "Sum Lights",
  "category": "Light and Shadow",
  "help": "Runs everything upstream once for each light, and adds up the results. Off, only the main light counts.",
  "role": "sumLights",
  "inputs": [
    { "name": "perLight", "type": "color", "help": "What one light contributes." }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "perLight", "feeds": "lighting" }
  ]
}
*/

vec3 color(vec3 perLight) {
    return perLight;
}
