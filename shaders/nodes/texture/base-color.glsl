/* toonnode
{
  "id": "base-color",
  "title": "Base Colour",
  "category": "Texture",
  "help": "The painted colour and opacity of the surface, before any light.",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture",
      "help": "The painted texture. With none, the surface is white." },
    { "name": "tint", "type": "color", "label": "Colour", "help": "Multiplies the texture." },
    { "name": "opacity", "type": "float", "default": 1, "limits": [0, 1],
      "help": "Multiplies the texture's alpha. It counts when the output's alpha mode is Mask or Blend." },
    { "name": "useVertexColor", "type": "bool", "label": "Vertex colour",
      "help": "Also multiplies by the colour painted on the mesh." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "alpha", "type": "float" }
  ]
}
*/

vec4 texel(vec2 uv, bool useVertexColor, vec4 meshColor) {
    return useVertexColor ? map(uv) * meshColor : map(uv);
}

vec3 color(vec4 texel, vec3 tint) {
    return texel.rgb * tint;
}

float alpha(vec4 texel, float opacity) {
    return texel.a * opacity;
}
