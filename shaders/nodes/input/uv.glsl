/* toonnode
{
  "id": "uv",
  "title": "UV",
  "category": "Input",
  "help": "The mesh's two sets of texture coordinates.",
  "outputs": [
    { "name": "uv", "type": "vec2" },
    { "name": "uv2", "type": "vec2" }
  ]
}
*/

vec2 uv(vec2 meshUv) {
    return meshUv;
}

vec2 uv2(vec2 meshUv2) {
    return meshUv2;
}
