/* toonnode
{
  "id": "wind",
  "title": "Wind",
  "category": "Effects",
  "help": "Sways the mesh, with its lines and its shadow. For hair and cloth that have no bones.",
  "role": "displacement",
  "inputs": [
    { "name": "sway", "type": "vec3", "default": [20, 0, 8], "range": [-100, 100],
      "help": "The furthest that it moves, in millimetres along X, Y and Z." },
    { "name": "frequency", "type": "float", "default": 0.6, "limits": [0, 100], "range": [0, 3],
      "help": "Sways a second." },
    { "name": "wavelength", "type": "float", "default": 0.7, "limits": [0.001, 1000], "range": [0.1, 5],
      "help": "Metres from one wave to the next." },
    { "name": "moves", "type": "choice", "options": ["downV", "everywhere", "vertexRed"],
      "help": "Down V holds the top of the image still, as at the roots of hair." },
    { "name": "mask", "type": "texture", "colorSpace": "linear", "help": "Its red channel multiplies the motion." },
    { "name": "uv", "type": "vec2", "source": "meshUv" }
  ],
  "outputs": [
    { "name": "offset", "type": "vec3" }
  ]
}
*/

vec3 offset(vec3 sway, float frequency, float wavelength, int moves, vec2 uv, vec4 meshColor, vec3 meshPosition,
            float sceneTime) {
    float freedom = moves == moves_downV ? saturate(uv.y) * saturate(uv.y) : moves == moves_vertexRed ? meshColor.r : 1.0;
    float phase = 6.2831853 * (sceneTime * frequency + dot(meshPosition, vec3(-0.6, 0.8, 0.0)) / wavelength);
    // A second, faster wave keeps it from looking like a pendulum.
    return sway * (0.001 * freedom * mask(uv).r * (0.75 * sin(phase) + 0.25 * sin(2.3 * phase + 1.0)));
}
