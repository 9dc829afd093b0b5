/* toonnode
{
  "id": "row-shade",
  "title": "Ramp Row Shade",
  "category": "Shading",
  "help": "Character shading: the material id picks a ramp's row, and the sun's height blends warm and cool.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "ramp", "type": "ramp",
      "default": { "rows": [{ "warm": [
        { "position": 0.83, "color": "#c4b2cc", "interpolation": "smooth" },
        { "position": 0.865, "color": "#ecc9c4", "interpolation": "smooth" },
        { "position": 0.89, "color": "#ffffff" }], "cool": [
        { "position": 0.83, "color": "#a9aed6", "interpolation": "smooth" },
        { "position": 0.865, "color": "#cfc8e6", "interpolation": "smooth" },
        { "position": 0.89, "color": "#ffffff" }] }] },
      "help": "Shade is read at the offset, and full light at the right end. A warm map replaces it." },
    { "name": "warmMap", "type": "texture", "label": "Warm map", "lookup": true,
      "help": "A ramp image for a high sun, with row 0 at the bottom." },
    { "name": "coolMap", "type": "texture", "label": "Cool map", "lookup": true, "help": "The same for a low sun." },
    { "name": "rows", "type": "choice", "options": ["packed", "plain", "single"],
      "help": "Packed is Star Rail's order of 8 rows, plain divides the id evenly, and single suits hair." },
    { "name": "rowCount", "type": "float", "default": 8, "limits": [1, 64], "range": [1, 16], "whole": true,
      "usedIf": "rows=plain", "help": "How many rows there are." },
    { "name": "start", "type": "float", "label": "Offset", "default": 0.75, "limits": [0, 1],
      "help": "Where on the ramp full shade is read." },
    { "name": "timeOfDay", "type": "choice", "options": ["bySun", "manual"],
      "help": "What blends the warm and the cool ramp." },
    { "name": "warmth", "type": "float", "default": 1, "limits": [0, 1], "usedIf": "timeOfDay=manual",
      "help": "1 reads the warm ramp and 0 the cool one." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "lines", "type": "choice", "label": "Line colour", "options": ["automatic", "fromRamp", "kept"],
      "help": "Lines can take the ramp's left end. Automatic does so when there is a warm map." },
    { "name": "lineGamma", "type": "float", "default": 16, "limits": [0.01, 100], "range": [1, 32],
      "usedIf": "lines=automatic|fromRamp", "help": "Darkens the ramp's colour for lines." },
    { "name": "materialId", "type": "float", "limits": [0, 1], "help": "The light map's alpha." },
    { "name": "lineColor", "type": "color", "source": "dark" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" },
    { "name": "lit", "type": "float", "feeds": "lit" },
    { "name": "position", "type": "float" },
    { "name": "row", "type": "float" },
    { "name": "lineTone", "type": "color", "feeds": "lineColor" }
  ]
}
*/

#include "edges.glsl"
#include "ramp.glsl"

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float received(float receiveShadows, float lightShadow) {
    return crispShadow(lightShadow, 0.0, receiveShadows);
}

vec3 dark() {
    return vec3(0.01, 0.007, 0.016);
}

float rowTotal(int rows, float rowCount) {
    return rows == rows_packed ? 8.0 : rows == rows_plain ? rowCount : 1.0;
}

float row(float materialId, int rows, float rowTotal) {
    float k = trunc(0.5 * (round((materialId + 0.0425) / 0.0625) - 1.0));
    float shuffled = mod(k, 2.0) < 0.5 ? k : mod(k + 4.0, 8.0);
    return min(rows == rows_packed ? shuffled : floor(materialId * rowTotal), rowTotal - 1.0);
}

float blend(int timeOfDay, float warmth, vec3 lightDirection) {
    return timeOfDay == timeOfDay_manual ? warmth : 0.5 * lightDirection.y + 0.5;
}

vec3 toneAt(float u, float row, float rowTotal, float blend) {
    if (!warmMap_isSet)
        return ramp(u, row, blend).rgb;
    vec2 place = vec2(u, 1.0 - (row + 0.5) / rowTotal);
    return coolMap_isSet ? mix(coolMap(place).rgb, warmMap(place).rgb, blend) : warmMap(place).rgb;
}

float open(float facing, float start) {
    return mix(start, 1.0, saturate(0.5 * facing + 0.5));
}

float position(float open, float shadow, float start) {
    return mix(start, open, step(0.5, shadow));
}

float lit(float facing, float shadow) {
    return saturate(0.5 * facing + 0.5) * shadow;
}

vec3 color(float open, float shadow, float start, float row, float rowTotal, float blend, vec3 base, vec3 lightTint) {
    vec4 taps = rampTaps(open);
    vec3 filtered = 0.25 * (toneAt(taps.x, row, rowTotal, blend) + toneAt(taps.y, row, rowTotal, blend) +
                            toneAt(taps.z, row, rowTotal, blend) + toneAt(taps.w, row, rowTotal, blend));
    // Colours are mixed, not positions, or the bands in between would fringe every shadow.
    return base * mix(toneAt(sharpenedRampPosition(start, 0.0), row, rowTotal, blend), filtered, shadow) * lightTint;
}

vec3 lineTone(vec3 lineColor, int lines, float lineGamma, float row, float rowTotal) {
    if (lines == lines_kept || (lines == lines_automatic && !warmMap_isSet))
        return lineColor;
    return pow(clamp(toneAt(0.0, row, rowTotal, 0.5), 0.00001, 1.0), splat3(lineGamma));
}
