/* toonnode
{
  "id": "occlusion-map",
  "title": "Occlusion Map",
  "category": "Texture",
  "help": "Brings shade sooner to painted creases, and keeps sky light out of them.",
  "needs": "map",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "Its red channel is the share of light that reaches each place." },
    { "name": "strength", "type": "float", "default": 1, "limits": [0, 1], "help": "0 ignores the map." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "occlusion", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "result", "type": "float", "bypass": "facing", "feeds": "facing" },
    { "name": "open", "type": "float", "bypass": "occlusion", "feeds": "occlusion" }
  ]
}
*/

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float everywhere() {
    return 1.0;
}

float share(vec2 uv, float strength) {
    return mix(1.0, map(uv).r, strength);
}

float result(float facing, float share) {
    return (facing + 1.0) * share - 1.0;
}

float open(float occlusion, float share) {
    return occlusion * share;
}
