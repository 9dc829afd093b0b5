/* toonnode
{
  "id": "stencil",
  "title": "Stencil",
  "category": "Passes",
  "help": "Marks where this material is drawn, or draws it only where others have left a mark. Draw order says who goes first.",
  "role": "state",
  "inputs": [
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
  ]
}
*/
