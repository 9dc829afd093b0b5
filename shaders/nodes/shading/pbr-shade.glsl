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
    { "name": "color", "type": "color" },
    { "name": "ambient", "type": "color" }
  ]
}
*/

#include "edges.glsl"

vec2 finish(vec2 uv, float metallic, float roughness) {
    vec4 texel = map(uv);
    // Any smoother, and the sun's reflection would fall between pixels.
    return vec2(metallic * texel.b, max(roughness * texel.g, 0.0525));
}

vec3 ambient(vec3 base, vec2 uv) {
    return base * occlusionMap(uv).r;
}

// GGX with Smith's height-correlated visibility and Schlick's Fresnel: glTF 2.0, appendix B. It is scaled by pi, so
// that a light of strength 1 shows a matt surface in its own colour.
vec3 color(vec3 base, vec2 finish, vec3 normal, vec3 viewDirection, vec3 lightDirection, vec3 lightColor,
           float lightShadow) {
    vec3 halfway = normalize(lightDirection + viewDirection * 0.9999);
    float toLight = saturate(dot(normal, lightDirection));
    float toEye = saturate(dot(normal, viewDirection));
    float toHalfway = saturate(dot(normal, halfway));
    float alpha2 = pow(finish.y, 4.0);

    float lobe = toHalfway * toHalfway * (alpha2 - 1.0) + 1.0;
    float masking = toLight * sqrt(mix(toEye * toEye, 1.0, alpha2)) + toEye * sqrt(mix(toLight * toLight, 1.0, alpha2));
    float grazing = pow(max(1.0 - dot(viewDirection, halfway), 0.00001), 5.0);
    vec3 fresnel = mix(mix(splat3(0.04), base, finish.x), splat3(1.0), grazing);
    vec3 shine = fresnel * alpha2 / (lobe * lobe) * 0.5 / max(masking, 0.000001);
    return (base * (1.0 - finish.x) + shine) * toLight * lightColor * crispShadow(lightShadow, 0.5, 1.0);
}
