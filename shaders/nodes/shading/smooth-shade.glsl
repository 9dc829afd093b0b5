/* toonnode
{
  "id": "smooth-shade",
  "title": "Smooth Shade",
  "category": "Shading",
  "help": "Lambert and Blinn-Phong, with no edge at all: a reference to judge a toon look against.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "specularColor", "type": "color", "label": "Specular", "default": "#808080",
      "help": "Black leaves plain Lambert." },
    { "name": "gloss", "type": "float", "default": 80, "limits": [1, 512],
      "help": "Higher makes the highlight smaller." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" },
    { "name": "specular", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" },
    { "name": "lit", "type": "float", "feeds": "lit" }
  ]
}
*/

#include "edges.glsl"
#include "specular.glsl"

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float received(float receiveShadows, float lightShadow) {
    return crispShadow(lightShadow, 0.5, receiveShadows);
}

float everywhere() {
    return 1.0;
}

float lit(float facing, float shadow) {
    return saturate(facing) * shadow;
}

vec3 color(float lit, vec3 base, vec3 specularColor, float specular, float gloss, vec3 normal, vec3 lightTint,
           vec3 lightDirection, vec3 viewDirection) {
    // The highlight dies out just before the terminator, where it would otherwise be cut off.
    float shine = blinnPhong(normal, lightDirection, viewDirection, gloss) * specular * saturate(10.0 * lit);
    return (base * lit + specularColor * shine) * lightTint;
}
