/* toonnode
{
  "id": "vertex-color",
  "title": "Vertex Colour",
  "category": "Input",
  "help": "The colour painted on the mesh; white if it has none.",
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "alpha", "type": "float" }
  ]
}
*/

vec3 color(vec4 meshColor) {
    return meshColor.rgb;
}

float alpha(vec4 meshColor) {
    return meshColor.a;
}
