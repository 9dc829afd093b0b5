/* toonnode
{
  "id": "sky-light",
  "title": "Sky Light",
  "category": "Effects",
  "help": "Adds the scene's ambient light.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 10], "range": [0, 1],
      "help": "How much of the sky reaches the surface." },
    { "name": "flatten", "type": "float", "default": 0.9, "limits": [0, 1],
      "help": "1 lights every side alike, which keeps toon shading flat." }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

vec3 color(vec3 surface, vec3 base, float amount, float flatten, vec3 skyLight, vec3 skyAverage) {
    return surface + base * mix(skyLight, skyAverage, flatten) * amount;
}
