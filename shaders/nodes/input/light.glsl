/* toonnode
{
  "id": "light",
  "title": "Light",
  "category": "Input",
  "help": "The main light or, upstream of Sum Lights, each light in turn.",
  "outputs": [
    { "name": "direction", "type": "vec3" },
    { "name": "color", "type": "color" },
    { "name": "shadow", "type": "float" }
  ]
}
*/

vec3 direction(vec3 lightDirection) {
    return lightDirection;
}

vec3 color(vec3 lightColor) {
    return lightColor;
}

float shadow(float lightShadow) {
    return lightShadow;
}
