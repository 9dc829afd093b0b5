/* toonnode
{
  "id": "emission",
  "title": "Emission",
  "category": "Effects",
  "help": "Light that the surface gives off by itself.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "glowColor", "type": "color", "label": "Colour", "default": "#804020",
      "help": "Added to the surface, whatever the light." },
    { "name": "map", "type": "texture", "label": "Texture", "missing": [0, 0, 0, 1], "help": "Multiplies the colour." },
    { "name": "intensity", "type": "float", "default": 1, "limits": [0, 10000], "range": [0, 10] },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

vec3 glow(vec2 uv, vec3 glowColor, float intensity) {
    return map(uv).rgb * glowColor * intensity;
}

vec3 color(vec3 surface, vec3 glow) {
    return surface + glow;
}
