/* toonnode
{
  "id": "ramp-shade",
  "title": "Ramp Shade",
  "category": "Shading",
  "help": "Colours the surface from a ramp: its left end faces away from the light, and its right end toward it.",
  "inputs": [
    { "name": "base", "type": "color", "help": "The painted colour that is shaded." },
    { "name": "ramp", "type": "ramp", "help": "The middle is where the surface turns from the light." },
    { "name": "shift", "type": "float", "limits": [-1, 1], "range": [-0.5, 0.5],
      "help": "Slides the ramp over the model: higher gives more light." },
    { "name": "receiveShadows", "type": "float", "label": "Shadows", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows from other surfaces fall on this one." },
    { "name": "shadowPosition", "type": "float", "default": 0.45, "limits": [0, 1],
      "help": "In cast shadow, the ramp is read no further right than this." },
    { "name": "row", "type": "float", "limits": [0, 63], "range": [0, 7], "whole": true,
      "help": "Which of the ramp's rows to read, from 0." },
    { "name": "warmth", "type": "float", "label": "Time of day", "default": 1, "limits": [0, 1],
      "help": "1 reads the warm variant and 0 the cool one." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1],
      "help": "0 is smooth shading, and 1 the ramp alone." },
    { "name": "eased", "type": "bool",
      "help": "Reads the ramp through a smoothstep, which gathers its bands toward the middle." },
    { "name": "falloff", "type": "choice", "options": ["afterRamp", "beforeRamp"],
      "help": "After the ramp, a distant lamp dims the bands; before it, it moves them." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" },
    { "name": "facing", "type": "float", "source": "lambert" },
    { "name": "shadow", "type": "float", "source": "received" },
    { "name": "lightTint", "type": "color", "source": "lightColor" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "feeds": "shading" },
    { "name": "position", "type": "float" },
    { "name": "lit", "type": "float", "feeds": "lit" }
  ]
}
*/

#include "edges.glsl"
#include "ramp.glsl"

float lambert(vec3 normal, vec3 lightDirection) {
    return dot(normal, lightDirection);
}

float received(float receiveShadows, float lightShadow) {
    return crispShadow(lightShadow, 0.0, receiveShadows);
}

float open(float facing, float shift, bool eased, int falloff, float lightFalloff) {
    float along = (0.5 * facing + 0.5 + shift) * (falloff == falloff_beforeRamp ? min(lightFalloff, 1.0) : 1.0);
    return eased ? smoothstep(0.0, 1.0, along) : along;
}

float shadowed(float open, float shadow, float shadowPosition) {
    return (1.0 - shadow) * step(shadowPosition, open);
}

float position(float open, float shadowed, float shadowPosition) {
    return mix(open, shadowPosition, step(0.5, shadowed));
}

float lit(float open, float shadow) {
    return softStep(0.5, 0.0, open) * shadow;
}

vec3 tone(float open, float shadowed, float shadowPosition, float row, float warmth) {
    vec4 taps = rampTaps(open);
    vec4 filtered = 0.25 * (ramp(taps.x, row, warmth) + ramp(taps.y, row, warmth) + ramp(taps.z, row, warmth) +
                            ramp(taps.w, row, warmth));
    // Colours are mixed, not positions, or the bands in between would fringe every shadow.
    return mix(filtered.rgb, ramp(sharpenedRampPosition(shadowPosition, 0.0), row, warmth).rgb, shadowed);
}

vec3 color(vec3 tone, vec3 base, float amount, float facing, float shadow, int falloff, vec3 lightTint,
           float lightFalloff) {
    // Before the ramp, falloff is taken out of the light again, all but the last of it: a lamp still has to end.
    float restored = falloff == falloff_beforeRamp ? 1.0 / max(lightFalloff, 0.05) : 1.0;
    return base * mix(splat3(saturate(facing) * shadow), tone * restored, amount) * lightTint;
}
