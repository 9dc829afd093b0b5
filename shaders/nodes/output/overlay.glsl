/* toonnode
{
  "id": "overlay",
  "title": "Overlay Pass",
  "category": "Passes",
  "help": "Draws the mesh a second time, with its own blending, depth test and stencil.",
  "role": "overlayPass",
  "inputs": [
    { "name": "overlayColor", "type": "color", "label": "Colour", "default": "#7ab8ff",
      "help": "What the second draw shows." },
    { "name": "opacity", "type": "float", "default": 0.35, "limits": [0, 1], "help": "Its alpha." },
    { "name": "shift", "type": "vec3", "range": [-50, 50],
      "help": "Millimetres to the right of, above and toward the camera." },
    { "name": "cull", "type": "choice", "options": ["back", "front", "none"],
      "help": "Which side of each face is not drawn." },
    { "name": "sourceBlend", "type": "choice", "label": "Source",
      "options": ["one", "zero", "sourceColor", "oneMinusSourceColor", "sourceAlpha", "oneMinusSourceAlpha",
        "destinationColor", "oneMinusDestinationColor", "destinationAlpha", "oneMinusDestinationAlpha"],
      "default": "sourceAlpha", "help": "Multiplies the colour that is drawn." },
    { "name": "destinationBlend", "type": "choice", "label": "Destination",
      "options": ["one", "zero", "sourceColor", "oneMinusSourceColor", "sourceAlpha", "oneMinusSourceAlpha",
        "destinationColor", "oneMinusDestinationColor", "destinationAlpha", "oneMinusDestinationAlpha"],
      "default": "oneMinusSourceAlpha", "help": "Multiplies the colour that is already there." },
    { "name": "blendOperation", "type": "choice", "label": "Operation",
      "options": ["add", "subtract", "reverseSubtract", "min", "max"], "help": "Joins the two." },
    { "name": "depthTest", "type": "choice",
      "options": ["always", "never", "less", "lessEqual", "equal", "notEqual", "greaterEqual", "greater"],
      "default": "lessEqual", "help": "How its depth must compare with what is there." },
    { "name": "writeDepth", "type": "bool", "default": false, "help": "Hides what is drawn behind it later." },
    { "name": "stencilReference", "type": "float", "label": "Reference", "default": 1, "limits": [0, 255],
      "range": [0, 63], "setting": true, "whole": true,
      "help": "Bits 64 and 128 are taken by Fringe and Show Through Hair." },
    { "name": "stencilTest", "type": "choice", "label": "Stencil test",
      "options": ["always", "never", "less", "lessEqual", "equal", "notEqual", "greaterEqual", "greater"],
      "help": "How the reference must compare with the stencil." },
    { "name": "stencilPass", "type": "choice", "label": "Pass",
      "options": ["keep", "zero", "replace", "increment", "decrement", "invert", "incrementWrap", "decrementWrap"],
      "help": "What happens to the stencil where it is drawn." },
    { "name": "stencilFail", "type": "choice", "label": "Fail",
      "options": ["keep", "zero", "replace", "increment", "decrement", "invert", "incrementWrap", "decrementWrap"],
      "help": "Where the stencil test fails." },
    { "name": "stencilDepthFail", "type": "choice", "label": "Depth fail",
      "options": ["keep", "zero", "replace", "increment", "decrement", "invert", "incrementWrap", "decrementWrap"],
      "help": "Where only the depth test fails." },
    { "name": "stencilReadMask", "type": "float", "label": "Read mask", "default": 255, "limits": [0, 255],
      "setting": true, "whole": true, "help": "The bits that are compared." },
    { "name": "stencilWriteMask", "type": "float", "label": "Write mask", "default": 255, "limits": [0, 255],
      "setting": true, "whole": true, "help": "The bits that may change." }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "alpha", "type": "float" },
    { "name": "offset", "type": "vec3" }
  ]
}
*/

vec3 color(vec3 overlayColor) {
    return overlayColor;
}

float alpha(float opacity) {
    return opacity;
}

vec3 offset(vec3 shift, vec3 cameraRight, vec3 cameraUp, vec3 viewDirection) {
    return 0.001 * (cameraRight * shift.x + cameraUp * shift.y + viewDirection * shift.z);
}
