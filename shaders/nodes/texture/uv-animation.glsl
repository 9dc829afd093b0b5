/* toonnode
{
  "id": "uv-animation",
  "title": "UV Animation",
  "category": "Texture",
  "help": "Scrolls and spins texture coordinates over time.",
  "inputs": [
    { "name": "scroll", "type": "vec2", "range": [-2, 2], "help": "Texture widths per second." },
    { "name": "spin", "type": "float", "range": [-6.3, 6.3],
      "help": "Radians per second, about the middle of the texture." },
    { "name": "mask", "type": "texture", "colorSpace": "linear", "help": "Its blue channel scales the motion." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "result", "type": "vec2", "bypass": "uv", "feeds": "uv" }
  ]
}
*/

vec2 result(vec2 uv, vec2 scroll, float spin, float sceneTime) {
    float elapsed = sceneTime * mask(uv).b;
    vec2 turn = vec2(cos(spin * elapsed), sin(spin * elapsed));
    vec2 centred = uv - 0.5;
    return vec2(dot(turn, centred), turn.x * centred.y - turn.y * centred.x) + 0.5 + scroll * elapsed;
}
