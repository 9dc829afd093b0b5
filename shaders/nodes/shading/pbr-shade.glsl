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
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" },
    { "name": "ambient", "type": "color" }
  ]
}
*/

#include "edges.glsl"
#include "specular.glsl"

vec2 finish(vec2 uv, float metallic, float roughness) {
    return vec2(metallic, roughness) * map(uv).bg;
}

vec3 ambient(vec3 base, vec2 uv) {
    return base * occlusionMap(uv).r;
}

vec3 color(vec3 base, vec2 finish, vec3 normal, vec3 viewDirection, vec3 lightDirection, vec3 lightColor,
           float lightShadow) {
    vec3 shine = ggx(base, finish.x, finish.y, normal, lightDirection, viewDirection);
    float reaching = saturate(dot(normal, lightDirection)) * crispShadow(lightShadow, 0.5, 1.0);
    return (base * (1.0 - finish.x) + shine) * lightColor * reaching;
}
