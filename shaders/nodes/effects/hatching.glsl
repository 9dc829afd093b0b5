/* toonnode
{
  "id": "hatching",
  "title": "Hatching",
  "category": "Effects",
  "help": "Draws the surface in pen strokes that thicken and then cross as it darkens.",
  "inputs": [
    { "name": "surface", "type": "color", "help": "The colour so far." },
    { "name": "inkColor", "type": "color", "label": "Ink", "default": "#17141c", "help": "The strokes." },
    { "name": "paperColor", "type": "color", "label": "Paper", "default": "#fbf8f0", "help": "Between them." },
    { "name": "size", "type": "float", "default": 9, "limits": [1, 500], "range": [4, 40],
      "help": "From stroke to stroke, in pixels of a picture 1080 high." },
    { "name": "angle", "type": "float", "default": -45, "limits": [-180, 180], "range": [-90, 90], "help": "Degrees." },
    { "name": "wobble", "type": "float", "default": 0.15, "limits": [0, 1], "help": "How unsteady the hand is." },
    { "name": "fixedTo", "type": "choice", "options": ["screen", "uvs"],
      "help": "On the UVs, the strokes move with the surface." },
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

// The length of stroke between 0 and x, where strokes `share` wide are centred on the whole numbers.
float inkUpTo(float x, float share) {
    float shifted = x + 0.5 * share;
    return floor(shifted) * share + min(fract(shifted), share);
}

// Averaged exactly over the pixel.
float strokes(vec2 at, float share, float wobble) {
    float across = at.x + wobble * sin(0.5 * at.y + 1.7 * at.x) * sin(0.13 * at.y - 0.9 * at.x);
    float pixel = max(length(vec2(dFdx(across), dFdy(across))), 0.001);
    float near = fract(across);
    return (inkUpTo(near + 0.5 * pixel, share) - inkUpTo(near - 0.5 * pixel, share)) / pixel;
}

vec3 color(vec3 surface, vec2 place, vec3 inkColor, vec3 paperColor, float wobble, float amount) {
    float darkness = inkFor(surface);
    // The second layer starts at three tenths, and together they cover just the share that is wanted.
    float first = darkness < 0.3 ? darkness : max(0.3, 1.0 - sqrt(max(1.0 - darkness, 0.0)));
    float second = saturate((darkness - first) / max(1.0 - first, 0.0001));
    float bare = (1.0 - strokes(place, first, wobble)) * (1.0 - strokes(place.yx, second, wobble));
    return mix(surface, inked(paperColor, inkColor, evenedOut(1.0 - bare, darkness, place)), amount);
}
