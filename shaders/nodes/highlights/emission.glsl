/* toonnode
{
  "id": "emission",
  "title": "Emission",
  "category": "Highlights",
  "help": "Light that the surface gives off by itself. Beyond white, it feeds bloom.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "glowColor", "type": "color", "label": "Colour", "default": "#804020",
      "help": "Added to the surface, whatever the light." },
    { "name": "map", "type": "texture", "label": "Texture", "missing": [0, 0, 0, 1],
      "help": "Multiplies the colour. A grey one is a mask." },
    { "name": "intensity", "type": "float", "default": 1, "limits": [0, 10000], "range": [0, 10],
      "help": "Multiplies the colour." },
    { "name": "baseAmount", "type": "float", "label": "Use base", "default": 1, "limits": [0, 1],
      "help": "1 tints it with the painted colour." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

vec3 glow(vec2 uv, vec3 glowColor, float intensity, vec3 base, float baseAmount) {
    return map(uv).rgb * glowColor * intensity * mix(splat3(1.0), base, baseAmount);
}

vec3 color(vec3 surface, vec3 glow) {
    return surface + glow;
}
