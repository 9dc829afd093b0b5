/* toonnode
{
  "id": "pbr-shade",
  "title": "PBR Shade",
  "category": "Shading",
  "help": "glTF's metallic-roughness shading, for parts that are not meant to look drawn.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "metallic", "type": "float", "limits": [0, 1], "help": "A metal has no diffuse colour, and tints its shine." },
    { "name": "roughness", "type": "float", "default": 0.5, "limits": [0, 1], "help": "Spreads and dims the shine." },
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "Its green channel scales the roughness, and its blue the metal." },
    { "name": "occlusionMap", "type": "texture", "label": "Occlusion", "colorSpace": "linear",
      "help": "Its red channel keeps sky light out of creases." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" },
    { "name": "ambient", "type": "color" }
  ]
}
*/

#include "edges.glsl"
#include "specular.glsl"

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float received(float lightShadow) {
    return crispShadow(lightShadow, 0.5, 1.0);
}

vec2 finish(vec2 uv, float metallic, float roughness) {
    return vec2(metallic, roughness) * map(uv).bg;
}

vec3 ambient(vec3 base, vec2 uv) {
    return base * occlusionMap(uv).r;
}

vec3 color(vec3 base, vec2 finish, vec3 normal, float facing, float shadow, vec3 lightTint, vec3 viewDirection,
           vec3 lightDirection) {
    vec3 shine = ggx(base, finish.x, finish.y, normal, lightDirection, viewDirection);
    // The shine is only finite when weighed by the true N.L, whatever a map makes of the diffuse light.
    float shineReaching = saturate(min(facing, dot(normal, lightDirection)));
    return (base * (1.0 - finish.x) * saturate(facing) + shine * shineReaching) * shadow * lightTint;
}
