/* toonnode
{
  "id": "outline",
  "title": "Outline",
  "category": "Lines",
  "help": "A line around the model, made of its back faces.",
  "role": "outlinePass",
  "inputs": [
    { "name": "lineColor", "type": "color", "label": "Colour", "default": "#1a1422" },
    { "name": "width", "type": "float", "default": 3, "limits": [0, 1000], "range": [0, 20],
      "help": "In pixels of a picture 1080 high, or in millimetres." },
    { "name": "method", "type": "choice", "options": ["hull", "depthOffset"],
      "help": "A hull is pushed outward. Depth offset draws the line just inside the silhouette, and leaves the shape as it is." },
    { "name": "units", "type": "choice", "options": ["pixels", "millimetres", "tapered"], "usedIf": "method=hull",
      "help": "Pixels keep their width at any distance, and millimetres thin with it. Tapered is pixels up close." },
    { "name": "taperFrom", "type": "float", "label": "Thins beyond", "default": 1.2, "limits": [0.001, 100000],
      "range": [0.2, 5], "usedIf": "units=tapered",
      "help": "The line thins with distance once the picture spans more metres than this." },
    { "name": "direction", "type": "choice",
      "options": ["smoothNormal", "meshNormal", "vertexColor", "secondUvs", "map", "center"], "usedIf": "method=hull",
      "help": "Where the hull is pushed. Vertex colours, second UVs or a map can hold a baked normal, in tangent space." },
    { "name": "directionMap", "type": "texture", "label": "Direction texture", "colorSpace": "linear",
      "unset": [0.5, 0.5, 1, 1], "usedIf": "direction=map", "help": "Baked outline normals, read at each vertex." },
    { "name": "centerBlend", "type": "float", "default": 0.5, "limits": [0, 1], "usedIf": "direction=center",
      "help": "0 follows the normal, and 1 points away from the model's centre." },
    { "name": "depthOffset", "type": "float", "label": "Push back", "limits": [-1000, 1000], "range": [0, 50],
      "help": "Millimetres away from the camera, which hides lines inside a face." },
    { "name": "widthMap", "type": "texture", "label": "Width texture", "colorSpace": "linear",
      "usedIf": "method=hull", "help": "Its green channel scales the width." },
    { "name": "useVertexWidth", "type": "bool", "label": "Vertex width", "usedIf": "method=hull",
      "help": "The alpha of the mesh's vertex colour scales the width." },
    { "name": "tinted", "type": "bool",
      "help": "Multiplies the line by the shaded surface. A flat line is much cheaper to draw." },
    { "name": "tint", "type": "float", "label": "Tint amount", "default": 1, "limits": [0, 1], "usedIf": "tinted",
      "help": "1 multiplies the line by the shaded surface." },
    { "name": "surface", "type": "color", "linear": true, "usedIf": "tinted", "help": "The colour so far." },
    { "name": "smoothNormal", "type": "vec3", "source": "meshSmoothNormal", "usedIf": "direction=smoothNormal" },
    { "name": "baked", "type": "vec3", "source": "unpacked", "usedIf": "direction=vertexColor|secondUvs|map" }
  ],
  "outputs": [
    { "name": "color", "type": "color" },
    { "name": "offset", "type": "vec3" }
  ]
}
*/

#include "directions.glsl"

vec3 color(vec3 surface, vec3 lineColor, float tint) {
    return lineColor * mix(splat3(1.0), surface, tint);
}

vec3 unpacked(int direction, vec4 meshColor, vec2 meshUv, vec2 meshUv2, vec3 meshTangent, vec3 meshBitangent,
              vec3 meshNormal) {
    vec3 encoded = direction == direction_map ? directionMap(meshUv).rgb : meshColor.rgb;
    vec3 tilt = direction == direction_secondUvs ? vec3(meshUv2, sqrt(saturate(1.0 - dot(meshUv2, meshUv2))))
                                                 : 2.0 * encoded - 1.0;
    return unitOf(meshTangent * tilt.x + meshBitangent * tilt.y + meshNormal * tilt.z);
}

vec3 outward(int direction, float centerBlend, vec3 smoothNormal, vec3 baked, vec3 meshNormal, vec3 meshPosition,
             vec3 modelCenter) {
    vec3 radial = unitOf(meshPosition - modelCenter);
    vec3 blended = unitOf(mix(meshNormal, dot(radial, meshNormal) < 0.0 ? -radial : radial, centerBlend));
    return direction == direction_smoothNormal ? smoothNormal
         : direction == direction_meshNormal   ? meshNormal
         : direction == direction_center       ? blended
                                               : baked;
}

vec3 offset(vec3 outward, float width, int method, int units, float taperFrom, float depthOffset, bool useVertexWidth,
            vec2 meshUv, vec4 meshColor, float viewHeight, vec3 viewDirection, vec3 cameraForward) {
    // Toward the edge of a wide view, a push looks longer than it is.
    vec3 seen = outward - viewDirection * dot(outward, cameraForward) / min(dot(viewDirection, cameraForward), -0.1);
    float perPixel = (units == units_tapered ? min(viewHeight, taperFrom) : viewHeight) / 1080.0 / max(length(seen), 1.0);
    float scale = widthMap(meshUv).g * (useVertexWidth ? meshColor.a : 1.0) * (method == method_hull ? width : 0.0);
    return outward * scale * (units == units_millimetres ? 0.001 : perPixel) - viewDirection * (0.001 * depthOffset);
}
