/* toonnode
{
  "id": "mtoon-shade",
  "title": "MToon Shade",
  "category": "MToon",
  "help": "The lit and shade colours of VRMC_materials_mtoon 1.0.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The lit colour." },
    { "name": "shadeColor", "type": "color", "default": "#b0a8d0", "help": "Away from the light and in cast shadow." },
    { "name": "shadeMap", "type": "texture", "label": "Shade texture",
      "help": "Multiplies the shade colour. It is usually the base texture again." },
    { "name": "toony", "type": "float", "default": 0.9, "limits": [0, 1],
      "help": "1 gives a hard edge and 0 smooth shading." },
    { "name": "shift", "type": "float", "range": [-1, 1], "help": "Moves the edge: higher gives more light." },
    { "name": "shiftMap", "type": "texture", "label": "Shift texture", "unset": [0, 0, 0, 1],
      "help": "Its red channel is added to the shift. three-vrm reads it as sRGB, and so does this." },
    { "name": "shiftScale", "type": "float", "default": 1, "range": [-2, 2], "help": "Multiplies the shift texture." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" }
  ]
}
*/

#include "edges.glsl"

vec3 shade(vec2 uv, vec3 shadeColor) {
    return shadeColor * shadeMap(uv).rgb;
}

float bias(vec2 uv, float shift, float shiftScale) {
    return shift + shiftMap(uv).r * shiftScale;
}

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float received(float toony, float lightShadow) {
    return crispShadow(lightShadow, 1.0 - toony, 1.0);
}

vec3 color(vec3 base, vec3 shade, float bias, float toony, float facing, float shadow, vec3 lightTint) {
    float lit = saturate(0.5 + 0.5 * (facing + bias) / max(1.0 - toony, 0.00001));
    return mix(shade, base, lit * shadow) * lightTint;
}
