/* toonnode
{
  "id": "mtoon-rim",
  "title": "Rim and Matcap",
  "category": "MToon",
  "help": "MToon's rim: a Fresnel glow and a matcap, added together.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "rimColor", "type": "color", "default": "#000000", "help": "The glow at the silhouette." },
    { "name": "power", "type": "float", "default": 5, "limits": [0, 100000], "range": [0, 20],
      "help": "Higher keeps the glow closer to the silhouette." },
    { "name": "lift", "type": "float", "range": [-1, 1], "help": "Spreads the glow over the whole surface." },
    { "name": "matcap", "type": "texture", "unset": [0, 0, 0, 1],
      "help": "A picture of a lit ball, added to the rim." },
    { "name": "matcapColor", "type": "color", "help": "Multiplies the matcap." },
    { "name": "mask", "type": "texture", "help": "Multiplies both the glow and the matcap." },
    { "name": "lighting", "type": "float", "default": 1, "limits": [0, 1],
      "help": "1 tints the rim by the light; 0 makes it glow regardless." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "normals.glsl"

vec3 rim(vec3 normal, vec2 uv, vec3 rimColor, float power, float lift, vec3 matcapColor, vec3 viewDirection,
         vec3 cameraUp) {
    float grazing = saturate(1.0 - dot(normal, viewDirection) + lift);
    float fresnel = grazing > 0.0 ? pow(grazing, power) : 0.0;
    vec3 picture = matcap(matcapUv(normal, viewDirection, cameraUp)).rgb;
    return (rimColor * fresnel + matcapColor * picture) * mask(uv).rgb;
}

vec3 color(vec3 surface, vec3 rim, float lighting, vec3 lightColor, vec3 skyAverage) {
    return surface + rim * mix(splat3(1.0), lightColor + skyAverage, lighting);
}
