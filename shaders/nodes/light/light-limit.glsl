/* toonnode
{
  "id": "light-limit",
  "title": "Light Limit",
  "category": "Light and Shadow",
  "help": "Keeps several lights from blowing the colours out. It dims all three channels alike, so the hue stays.",
  "inputs": [
    { "name": "surface", "type": "color", "help": "The sum of the lights." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "limit", "type": "float", "default": 1.1, "limits": [0, 100], "range": [0.5, 2],
      "help": "The brightest that the surface gets, in multiples of its painted colour." }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface", "feeds": "lighting" }
  ]
}
*/

float peakOf(vec3 rgb) {
    return max(max(rgb.r, rgb.g), max(rgb.b, 0.00001));
}

vec3 color(vec3 surface, vec3 base, float limit, vec3 lightColor) {
    // A sun that is turned up raises the limit with it.
    return surface * min(limit * max(peakOf(lightColor), 1.0) * peakOf(base) / peakOf(surface), 1.0);
}
