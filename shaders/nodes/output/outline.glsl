/* toonnode
{
  "id": "outline",
  "title": "Outline",
  "category": "Effects",
  "help": "A line around the model: its back faces, pushed outward.",
  "role": "outlinePass",
  "inputs": [
    { "name": "lineColor", "type": "color", "label": "Colour", "default": "#1a1422" },
    { "name": "width", "type": "float", "default": 3, "limits": [0, 1000], "range": [0, 20],
      "help": "In pixels of a picture 1080 high, or in millimetres." },
    { "name": "units", "type": "choice", "options": ["pixels", "millimetres"],
      "help": "Lines in pixels keep their width at any distance; lines in millimetres thin with it." },
    { "name": "widthMap", "type": "texture", "label": "Width texture", "colorSpace": "linear",
      "help": "Its green channel scales the width." },
    { "name": "useVertexWidth", "type": "bool", "label": "Vertex width",
      "help": "The alpha of the mesh's vertex colour scales the width." },
    { "name": "tinted", "type": "bool",
      "help": "Multiplies the line by the shaded surface. A flat line is much cheaper to draw." },
    { "name": "tint", "type": "float", "label": "Tint amount", "default": 1, "limits": [0, 1], "usedIf": "tinted",
      "help": "1 multiplies the line by the shaded surface." },
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far.", "usedIf": "tinted" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "offset", "type": "vec3" }
  ]
}
*/

vec3 color(vec3 surface, vec3 lineColor, float tint) {
    return lineColor * mix(splat3(1.0), surface, tint);
}

vec3 offset(float width, int units, bool useVertexWidth, vec3 meshNormal, vec2 meshUv, vec4 meshColor,
            float viewHeight) {
    float scale = widthMap(meshUv).g * (useVertexWidth ? meshColor.a : 1.0);
    return meshNormal * width * scale * (units == units_pixels ? viewHeight / 1080.0 : 0.001);
}
