/* toonnode
{
  "id": "surface-output",
  "title": "Surface Output",
  "category": "Output",
  "help": "What the material draws, and how.",
  "role": "surfacePass",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The finished colour." },
    { "name": "opacity", "type": "float", "default": 1, "limits": [0, 1] },
    { "name": "alphaMode", "type": "choice", "options": ["opaque", "mask", "blend"],
      "help": "Mask cuts away what is below the cutoff; blend is see-through." },
    { "name": "alphaCutoff", "type": "float", "default": 0.333, "limits": [0, 100], "range": [0, 1],
      "help": "In Mask mode, pixels less opaque than this are cut away." },
    { "name": "doubleSided", "type": "bool", "label": "Two-sided", "help": "Also draws the back of each face." },
    { "name": "castShadows", "type": "bool", "default": true, "help": "Blended surfaces cast none." },
    { "name": "depthWrite", "type": "bool", "label": "Write depth",
      "help": "In Blend mode, hides what is drawn behind it later." },
    { "name": "queueOffset", "type": "float", "label": "Draw order", "limits": [-9, 9], "setting": true, "whole": true,
      "help": "Higher is drawn later, over other blended surfaces." }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "alpha", "type": "float" },
    { "name": "cutoff", "type": "float" }
  ]
}
*/

vec3 color(vec3 surface) {
    return surface;
}

float alpha(float opacity) {
    return opacity;
}

float cutoff(float alphaCutoff) {
    return alphaCutoff;
}
