/* toonnode
{
  "id": "mtoon-normal",
  "title": "Normal Map",
  "category": "MToon",
  "help": "MToon's normal map.",
  "needs": "map",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear", "unset": [0.5, 0.5, 1, 1],
      "help": "A tangent-space normal map." },
    { "name": "strength", "type": "float", "default": 1, "range": [0, 2],
      "help": "How far the map tilts the surface." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "result", "type": "vec3", "bypass": "normal", "feeds": "normal" }
  ]
}
*/

#include "normals.glsl"

vec3 result(vec3 normal, vec2 uv, float strength, vec3 meshPosition, float faceSign, float hullSign) {
    vec3 tilt = (map(uv).xyz * 2.0 - 1.0) * vec3(strength, strength, 1.0);
    // three-vrm shades an outline from its inward side once there is a normal map, and VRM looks are tuned there.
    return tiltNormal(normal * hullSign, tilt, meshPosition, map_uv(uv), faceSign);
}
