/* toonnode
{
  "id": "render-state",
  "title": "Render State",
  "category": "Passes",
  "help": "Sets culling, blending and depth by hand, in place of what the Surface Output implies.",
  "role": "state",
  "inputs": [
    { "name": "cull", "type": "choice", "options": ["back", "front", "none"],
      "help": "Which side of each face is not drawn." },
    { "name": "sourceBlend", "type": "choice", "label": "Source",
      "options": ["one", "zero", "sourceColor", "oneMinusSourceColor", "sourceAlpha", "oneMinusSourceAlpha",
        "destinationColor", "oneMinusDestinationColor", "destinationAlpha", "oneMinusDestinationAlpha"],
      "default": "one", "help": "Multiplies the colour that is drawn." },
    { "name": "destinationBlend", "type": "choice", "label": "Destination",
      "options": ["one", "zero", "sourceColor", "oneMinusSourceColor", "sourceAlpha", "oneMinusSourceAlpha",
        "destinationColor", "oneMinusDestinationColor", "destinationAlpha", "oneMinusDestinationAlpha"],
      "default": "zero", "help": "Multiplies the colour that is already there." },
    { "name": "blendOperation", "type": "choice", "label": "Operation",
      "options": ["add", "subtract", "reverseSubtract", "min", "max"], "help": "Joins the two." },
    { "name": "depthTest", "type": "choice",
      "options": ["always", "never", "less", "lessEqual", "equal", "notEqual", "greaterEqual", "greater"],
      "default": "lessEqual", "help": "How its depth must compare with what is there." },
    { "name": "writeDepth", "type": "bool", "default": true, "help": "Hides what is drawn behind it later." }
  ]
}
*/
