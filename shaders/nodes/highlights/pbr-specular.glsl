/* toonnode
{
  "id": "pbr-specular",
  "title": "PBR Specular",
  "category": "Highlights",
  "help": "A physically based highlight over toon shading.",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "metallic", "type": "float", "limits": [0, 1], "help": "A metal tints its shine." },
    { "name": "roughness", "type": "float", "default": 0.4, "limits": [0, 1], "help": "Spreads and dims the shine." },
    { "name": "map", "type": "texture", "label": "Texture", "colorSpace": "linear",
      "help": "Its green channel scales the roughness, and its blue the metal." },
    { "name": "uv", "type": "vec2", "source": "meshUv" },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "specular", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

#include "edges.glsl"
#include "specular.glsl"

float everywhere() {
    return 1.0;
}

vec2 finish(vec2 uv, float metallic, float roughness) {
    return vec2(metallic, roughness) * map(uv).bg;
}

vec3 color(vec3 surface, vec3 base, vec2 finish, float specular, vec3 normal, vec3 viewDirection, vec3 lightDirection,
           vec3 lightColor, float lightShadow) {
    float reaching = saturate(dot(normal, lightDirection)) * crispShadow(lightShadow, 0.5, 1.0) * specular;
    return surface + ggx(base, finish.x, finish.y, normal, lightDirection, viewDirection) * lightColor * reaching;
}
