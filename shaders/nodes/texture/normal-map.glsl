/* toonnode
{
  "id": "normal-map",
  "title": "Normal Map",
  "category": "Texture",
  "help": "Adds surface detail to the shading.",
  "needs": "map",
  "inputs": [
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear", "unset": [0.5, 0.5, 1, 1],
      "help": "A tangent-space normal map." },
    { "name": "strength", "type": "float", "default": 1, "range": [0, 2],
      "help": "How far the map tilts the surface." },
    { "name": "green", "type": "choice", "label": "Green points", "options": ["up", "down"],
      "help": "Up suits glTF, Blender, Unity and Godot; down suits Unreal." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "result", "type": "vec3", "bypass": "normal", "feeds": "normal" }
  ]
}
*/

#include "normals.glsl"

vec3 result(vec3 normal, vec2 uv, float strength, int green, vec3 meshPosition, float faceSign) {
    vec3 tilt = (map(uv).xyz * 2.0 - 1.0) * vec3(strength, green == green_up ? strength : -strength, 1.0);
    return tiltNormal(normal, tilt, meshPosition, map_uv(uv), faceSign);
}
