/* toonnode
{
  "id": "specular-map",
  "title": "Specular Map",
  "category": "Texture",
  "help": "Says where highlights may appear.",
  "needs": "map",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "Its red channel multiplies every highlight." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "specular", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "result", "type": "float", "bypass": "specular", "feeds": "specular" }
  ]
}
*/

float everywhere() {
    return 1.0;
}

float result(float specular, vec2 uv) {
    return specular * map(uv).r;
}
