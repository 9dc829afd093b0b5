/* toonnode
{
  "id": "base-color",
  "title": "Base Colour",
  "category": "Texture",
  "help": "The painted colour and opacity of the surface, before any light.",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture",
      "help": "The painted texture." },
    { "name": "plainColor", "type": "color", "label": "No texture", "usedIf": "map=unset",
      "help": "Stands in for the texture while there is none." },
    { "name": "tint", "type": "color", "label": "Colour", "help": "Multiplies the texture." },
    { "name": "opacity", "type": "float", "default": 1, "limits": [0, 1],
      "help": "Multiplies the texture's alpha. It counts when the output's alpha mode is Mask or Blend." },
    { "name": "useVertexColor", "type": "bool", "label": "Vertex colour",
      "help": "Also multiplies by the colour painted on the mesh." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "base" },
    { "name": "alpha", "type": "float" }
  ]
}
*/

vec4 texel(vec2 uv, vec3 plainColor, bool useVertexColor, vec4 meshColor) {
    vec4 painted = map_isSet ? map(uv) : vec4(plainColor, 1.0);
    return useVertexColor ? painted * meshColor : painted;
}

vec3 color(vec4 texel, vec3 tint) {
    return texel.rgb * tint;
}

float alpha(vec4 texel, float opacity) {
    return texel.a * opacity;
}
