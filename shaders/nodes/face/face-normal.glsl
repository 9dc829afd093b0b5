/* toonnode
{
  "id": "face-normal",
  "title": "Face Normal",
  "category": "Face and Hair",
  "help": "Evens out a face's normals, so that its nose and lips make no stray patches of shade.",
  "inputs": [
    { "name": "toward", "type": "choice", "options": ["sphere", "forward"],
      "help": "A sphere around the head, or straight ahead." },
    { "name": "amount", "type": "float", "default": 0.8, "limits": [0, 1], "help": "1 replaces the normals." },
    { "name": "mask", "type": "texture", "colorSpace": "linear", "help": "Its red channel multiplies the amount." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "result", "type": "vec3", "bypass": "normal", "feeds": "normal" }
  ]
}
*/

#include "directions.glsl"

vec3 result(vec3 normal, vec2 uv, int toward, float amount, vec3 meshPosition, vec3 headCenter, vec3 headForward) {
    vec3 ideal = toward == toward_sphere ? unitOf(meshPosition - headCenter) : headForward;
    return unitOf(mix(normal, ideal, amount * mask(uv).r));
}
