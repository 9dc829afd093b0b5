/* toonnode
{
  "id": "step-shade",
  "title": "Stepped Shade",
  "category": "Shading",
  "help": "Smooth shading cut into even bands, like a poster.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "steps", "type": "float", "default": 4, "limits": [1, 64], "range": [1, 12], "whole": true,
      "help": "The number of bands in the diffuse light." },
    { "name": "specularColor", "type": "color", "label": "Specular", "default": "#808080",
      "help": "Black leaves no highlight." },
    { "name": "gloss", "type": "float", "default": 80, "limits": [1, 512],
      "help": "Higher makes the highlight smaller." },
    { "name": "specularSteps", "type": "float", "default": 3, "limits": [1, 64], "range": [1, 12], "whole": true,
      "help": "The number of bands in the highlight." },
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
    return crispShadow(lightShadow, 0.0, receiveShadows);
}

float everywhere() {
    return 1.0;
}

// floor(x * count) / count, with each riser a pixel wide.
float stairs(float x, float count) {
    float scaled = x * count + 0.0001;
    float riser = floor(scaled + 0.5);
    float pixel = max(length(vec2(dFdx(scaled), dFdy(scaled))), 0.00001);
    float stair = riser - 1.0 + saturate(0.5 + (scaled - riser) / min(pixel, 1.0));
    // The top step has no width, and smoothing its riser would leave a speck at the brightest point.
    return x > 0.999999 ? 1.0 : clamp(stair, 0.0, count - 1.0) / count;
}

float lit(float facing, float shadow, float steps) {
    return stairs(saturate(facing), steps) * shadow;
}

vec3 color(float lit, float facing, float shadow, vec3 base, vec3 specularColor, float specular, float gloss,
           float specularSteps, vec3 normal, vec3 lightTint, vec3 lightDirection, vec3 viewDirection) {
    float shine = stairs(blinnPhong(normal, lightDirection, viewDirection, gloss), specularSteps);
    return (base * lit + specularColor * specular * shine * softStep(0.0, 0.0, facing) * shadow) * lightTint;
}
