/* toonnode
{
  "id": "nose-line",
  "title": "Nose Line",
  "category": "Face and Hair",
  "help": "Draws the nose while the face looks at the camera, when no outline shows it.",
  "needs": "map",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear", "missing": [0, 0, 0, 1],
      "help": "Its blue channel marks the line, as in a packed face map." },
    { "name": "channels", "type": "choice", "options": ["packed", "grey"], "help": "A grey face map has no nose line." },
    { "name": "lineColor", "type": "color", "label": "Colour", "default": "#8a4a48", "help": "Usually the outline's." },
    { "name": "power", "type": "float", "default": 20, "limits": [0.01, 200], "range": [1, 60],
      "help": "Higher hides it sooner as the head turns." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

vec3 color(vec3 surface, vec3 lineColor, float power, int channels, vec2 uv, vec3 headForward, vec3 viewDirection) {
    float ahead = channels == channels_packed ? pow(max(dot(headForward, viewDirection), 0.00001), power) : 0.0;
    return mix(surface, lineColor, smoothstep(0.0, 0.25, ahead * map(uv).b));
}
