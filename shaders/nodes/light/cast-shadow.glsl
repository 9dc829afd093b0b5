/* toonnode
{
  "id": "cast-shadow",
  "title": "Cast Shadow",
  "category": "Light and Shadow",
  "help": "Shapes the shadows that fall on this surface, in place of the shading's own Shadows setting.",
  "inputs": [
    { "name": "edge", "type": "choice", "options": ["hard", "soft"],
      "help": "A soft edge is as wide as the sun's shadow blur." },
    { "name": "threshold", "type": "float", "default": 0.95, "limits": [0.01, 0.99], "usedIf": "edge=hard",
      "help": "How much of the sun a place must see to count as lit." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1],
      "help": "How strongly shadows fall on this surface." },
    { "name": "shadow", "type": "float", "source": "everywhere" }
  ],
  "outputs": [
    { "name": "result", "type": "float", "bypass": "shadow", "feeds": "shadow" }
  ]
}
*/

float everywhere() {
    return 1.0;
}

float result(float shadow, int edge, float threshold, float amount, float lightShadow) {
    // The pixel-wide blend is slid to lie between 0 and 1, or it would grey the whole of either side.
    float pixel = clamp(length(vec2(dFdx(lightShadow), dFdy(lightShadow))), 0.00001, 1.0);
    float hard = saturate((lightShadow - clamp(threshold - 0.5 * pixel, 0.0, 1.0 - pixel)) / pixel);
    return shadow * mix(1.0, edge == edge_hard ? hard : lightShadow, amount);
}
