/* toonnode
{
  "id": "sprite-mouth",
  "title": "Sprite Mouth",
  "category": "Face and Hair",
  "help": "Puts one cell of a sprite sheet on the face. As the head turns, it slides toward the silhouette.",
  "needs": "sheet",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "sheet", "type": "texture", "missing": [0, 0, 0, 0], "help": "The mouths, on a transparent ground." },
    { "name": "cell", "type": "float", "limits": [0, 4095], "range": [0, 15], "whole": true,
      "help": "Counted from 0, along each row from the top left." },
    { "name": "columns", "type": "float", "default": 4, "limits": [1, 64], "range": [1, 8], "whole": true,
      "help": "Cells across the sheet." },
    { "name": "rows", "type": "float", "default": 2, "limits": [1, 64], "range": [1, 8], "whole": true,
      "help": "Cells down the sheet." },
    { "name": "place", "type": "vec3", "default": [0, -0.7, 0.8], "range": [-1.5, 1.5],
      "help": "Where the lips are: to the character's left, up and ahead, in head radii from its centre." },
    { "name": "size", "type": "vec2", "default": [0.5, 0.5], "range": [0.05, 1],
      "help": "A cell's width and height, in head radii." },
    { "name": "slide", "type": "float", "default": 0.5, "limits": [0, 1],
      "help": "0 keeps it painted on. 1 draws it whole beside the profile." }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "base", "feeds": "base" }
  ]
}
*/

#include "directions.glsl"

// Across and down the cell from -0.5 to 0.5, and how far behind the lips.
vec3 onCell(vec3 place, vec2 size, float slide, vec3 meshPosition, vec3 viewDirection, vec3 headCenter,
            float headRadius, vec3 headForward, vec3 headRight, vec3 headUp) {
    vec3 fromCenter = (meshPosition - headCenter) / headRadius;
    vec3 fromLips = vec3(-dot(fromCenter, headRight), dot(fromCenter, headUp), dot(fromCenter, headForward)) - place;
    // The sprite turns part of the way to the camera, and moves toward the cheek that turns away.
    vec3 level = unitOf(squareTo(viewDirection, headUp));
    vec2 yaw = vec2(-dot(level, headRight), max(dot(level, headForward), 0.0));
    float turn = slide * asin(clamp(yaw.x, -1.0, 1.0));
    float across = (cos(turn) * fromLips.x - sin(turn) * fromLips.z) / max(size.x, 0.0001);
    return vec3(across + 0.5 * slide * yaw.x * yaw.y, -fromLips.y / max(size.y, 0.0001), -fromLips.z);
}

vec3 color(vec3 base, vec3 onCell, float cell, float columns, float rows) {
    vec2 corner = vec2(floor(mod(cell + 0.5, columns)), floor((cell + 0.5) / columns));
    vec4 sprite = sheet((corner + 0.5 + onCell.xy) / vec2(columns, rows));
    float isInside = step(max(abs(onCell.x), abs(onCell.y)), 0.5) * step(onCell.z, 0.6);
    return mix(base, sprite.rgb, sprite.a * isInside);
}
