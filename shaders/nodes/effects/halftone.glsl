/* toonnode
{
  "id": "halftone",
  "title": "Halftone",
  "category": "Effects",
  "help": "Prints the surface as dots, larger where it is darker, like a manga's screentone.",
  "inputs": [
    { "name": "surface", "type": "color", "help": "The colour so far." },
    { "name": "inkColor", "type": "color", "label": "Ink", "default": "#17141c", "help": "The dots." },
    { "name": "paperColor", "type": "color", "label": "Paper", "default": "#fbf8f0", "help": "Between them." },
    { "name": "size", "type": "float", "default": 9, "limits": [1, 500], "range": [4, 40],
      "help": "From dot to dot, in pixels of a picture 1080 high." },
    { "name": "angle", "type": "float", "default": 45, "limits": [-180, 180], "range": [0, 90], "help": "Degrees." },
    { "name": "fixedTo", "type": "choice", "options": ["screen", "uvs"],
      "help": "On the UVs, the dots move with the surface." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1], "help": "0 leaves the surface as it is." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "print.glsl"

vec2 place(int fixedTo, float size, float angle, vec2 uv, vec2 screenPlace) {
    return printPlace(fixedTo == fixedTo_screen ? screenPlace : uv, size, angle);
}

vec3 color(vec3 surface, vec2 place, vec3 inkColor, vec3 paperColor, float amount) {
    float darkness = inkFor(surface);
    // Round dots grow until they touch at a half, and then round holes shrink.
    vec2 cell = abs(fract(place) - 0.5);
    float isHole = step(0.5, cell.x + cell.y);
    float radius = length(cell - 0.5 * isHole);
    float share = mix(darkness, 1.0 - darkness, isHole);
    float wanted = sqrt(max(share, 0.0) / 3.14159265) + 0.3 * max(share - 0.4, 0.0);
    float pixel = max(length(dFdx(place)), 0.00001);
    float inside = saturate(0.5 + (wanted - radius) / pixel) * saturate(2.0 * wanted / pixel);
    float coverage = evenedOut(mix(inside, 1.0 - inside, isHole), darkness, place);
    return mix(surface, inked(paperColor, inkColor, coverage), amount);
}
