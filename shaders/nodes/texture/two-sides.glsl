/* toonnode
{
  "id": "two-sides",
  "title": "Two Sides",
  "category": "Texture",
  "help": "Tints the front and the back of each face apart, as for a cloak's lining.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "doubleSided", "type": "bool", "label": "Draw backs", "default": true,
      "help": "Whatever the Surface Output says." },
    { "name": "frontTint", "type": "color", "label": "Front", "help": "Multiplies the front." },
    { "name": "backTint", "type": "color", "label": "Back", "default": "#c4788a", "help": "Multiplies the back." }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "base", "feeds": "base" }
  ]
}
*/

vec3 color(vec3 base, vec3 frontTint, vec3 backTint, float faceSign) {
    return base * (faceSign > 0.0 ? frontTint : backTint);
}
