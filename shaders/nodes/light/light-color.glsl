/* toonnode
{
  "id": "light-color",
  "title": "Light Colour",
  "category": "Light and Shadow",
  "help": "Keeps coloured light from changing the character's own colours too much.",
  "inputs": [
    { "name": "usage", "type": "float", "default": 1, "limits": [0, 1],
      "help": "0 takes only the light's brightness, and 1 its whole colour." },
    { "name": "lightTint", "type": "color", "source": "lightColor" }
  ],
  "outputs": [
    { "name": "result", "type": "color", "bypass": "lightTint", "feeds": "lightTint" }
  ]
}
*/

#include "srgb.glsl"

vec3 result(vec3 lightTint, float usage) {
    return mix(splat3(greyOf(lightTint)), lightTint, usage);
}
