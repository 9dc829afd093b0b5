/* toonnode
{
  "id": "depth-rim",
  "title": "Depth Rim",
  "category": "Highlights",
  "help": "A thin rim of even width, wherever the surface stands in front of something far behind it.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "rimColor", "type": "color", "label": "Colour", "help": "Added to the surface." },
    { "name": "brightness", "type": "float", "default": 1, "limits": [0, 100], "range": [0, 2],
      "help": "Multiplies the colour." },
    { "name": "width", "type": "float", "default": 4, "limits": [0, 200], "range": [0, 20],
      "help": "In pixels of a picture 1080 high." },
    { "name": "taperFrom", "type": "float", "label": "Thins beyond", "default": 100, "limits": [0.001, 100000],
      "range": [0.2, 5], "help": "It thins with distance once the picture spans more metres than this." },
    { "name": "threshold", "type": "float", "default": 0.05, "limits": [0, 1000], "range": [0, 0.5],
      "help": "How many metres behind something must be to make a rim." },
    { "name": "fadeOut", "type": "float", "label": "Fade", "default": 1, "limits": [0.0001, 1000], "range": [0.01, 2],
      "help": "The further metres over which the rim reaches full strength." },
    { "name": "baseAmount", "type": "float", "label": "Use base", "default": 0.9, "limits": [0, 1],
      "help": "1 tints it with the painted colour." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

float beyond(vec2 place, float from, float fadeOut) {
    return saturate((sceneDepth(place) - from) / fadeOut);
}

float band(vec3 normal, float width, float taperFrom, float threshold, float fadeOut, vec2 screenPlace, float viewDepth,
           float viewHeight, vec3 viewDirection, vec3 cameraForward, vec3 cameraRight, vec3 cameraUp) {
    // The normal as the picture shows it, which in a wide view is not its first two components.
    vec3 seen = normal - viewDirection * dot(normal, cameraForward) / dot(viewDirection, cameraForward);
    vec2 outward = vec2(dot(seen, cameraRight), dot(seen, cameraUp));
    outward /= max(length(outward), 0.3);
    vec2 place = screenPlace + outward * (width / 1080.0 * min(taperFrom / viewHeight, 1.0));

    // Four reads on a turned grid smooth the rim's inner edge.
    vec2 tap = vec2(0.45, 0.15) * abs(dFdy(screenPlace.y));
    vec2 turned = vec2(-tap.y, tap.x);
    float from = viewDepth + threshold;
    return 0.25 * (beyond(place + tap, from, fadeOut) + beyond(place - tap, from, fadeOut) +
                   beyond(place + turned, from, fadeOut) + beyond(place - turned, from, fadeOut));
}

vec3 color(vec3 surface, vec3 base, float band, vec3 rimColor, float brightness, float baseAmount) {
    return surface + rimColor * mix(splat3(1.0), base, baseAmount) * (brightness * band);
}
