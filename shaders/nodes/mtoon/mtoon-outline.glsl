/* toonnode
{
  "id": "mtoon-outline",
  "title": "Outline",
  "category": "MToon",
  "help": "MToon's outline: the back of the mesh, pushed outward.",
  "role": "outlinePass",
  "inputs": [
    { "name": "lineColor", "type": "color", "label": "Colour", "default": "#000000" },
    { "name": "width", "type": "float", "default": 0.003, "limits": [0, 1000], "range": [0, 0.03],
      "help": "In metres, or in halves of the picture's height." },
    { "name": "units", "type": "choice", "options": ["world", "screen"],
      "help": "World lines thin with distance; screen lines do not." },
    { "name": "widthMap", "type": "texture", "label": "Width texture", "colorSpace": "linear",
      "help": "Its green channel scales the width." },
    { "name": "tinted", "type": "bool", "default": true,
      "help": "Multiplies the line by the shaded surface. A flat line is much cheaper to draw." },
    { "name": "lighting", "type": "float", "label": "Tint amount", "default": 1, "limits": [0, 1], "usedIf": "tinted",
      "help": "1 multiplies the line by the shaded surface." },
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far.", "usedIf": "tinted" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "offset", "type": "vec3" }
  ]
}
*/

vec3 color(vec3 surface, vec3 lineColor, float lighting) {
    return lineColor * mix(splat3(1.0), surface, lighting);
}

vec3 offset(float width, int units, vec3 meshNormal, vec2 meshUv, float viewHeight) {
    return meshNormal * width * widthMap(meshUv).g * (units == units_screen ? 0.5 * viewHeight : 1.0);
}
