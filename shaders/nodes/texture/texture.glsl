/* toonnode
{
  "id": "texture",
  "title": "Texture",
  "category": "Texture",
  "help": "Reads an image. With none, it is white.",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture" },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "red", "type": "float" },
    { "name": "green", "type": "float" },
    { "name": "blue", "type": "float" },
    { "name": "alpha", "type": "float" }
  ]
}
*/

vec4 texel(vec2 uv) {
    return map(uv);
}

vec3 color(vec4 texel) {
    return texel.rgb;
}

float red(vec4 texel) {
    return texel.r;
}

float green(vec4 texel) {
    return texel.g;
}

float blue(vec4 texel) {
    return texel.b;
}

float alpha(vec4 texel) {
    return texel.a;
}
