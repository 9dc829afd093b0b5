/* toonnode
{
  "id": "cube-map",
  "title": "Cube Map",
  "category": "Highlights",
  "help": "Wraps six pictures of the surroundings over the surface. Unlike a matcap, it stays put as the camera moves.",
  "needs": "map",
  "inputs": [
    { "name": "surface", "type": "color", "linear": true, "help": "The colour so far." },
    { "name": "map", "type": "texture", "label": "Texture", "lookup": true, "missing": [1, 1, 1, 0],
      "help": "The six faces in one image." },
    { "name": "faces", "type": "choice", "options": ["cross", "strip"],
      "help": "A cross is 4 by 3, with -X, +Z, +X, -Z across its middle. A strip runs +X, -X, +Y, -Y, +Z, -Z." },
    { "name": "tint", "type": "color", "label": "Colour", "help": "Multiplies the picture." },
    { "name": "mode", "type": "choice", "options": ["add", "multiply"],
      "help": "Add suits shine; multiply suits shading." },
    { "name": "amount", "type": "float", "default": 1, "limits": [0, 1], "help": "0 leaves the surface as it is." },
    { "name": "normal", "type": "vec3", "source": "meshNormal" }
  ],
  "outputs": [
    { "name": "color", "type": "color", "bypass": "surface" }
  ]
}
*/

// Across and down one face from -1 to 1, and that face's number. The layout is OpenGL's.
vec3 onCube(vec3 normal) {
    vec3 size = abs(normal);
    if (size.x >= size.y && size.x >= size.z)
        return vec3(-normal.z / normal.x, -normal.y / size.x, step(normal.x, 0.0));
    if (size.y >= size.z)
        return vec3(normal.x / size.y, normal.z / normal.y, 2.0 + step(normal.y, 0.0));
    return vec3(normal.x / normal.z, -normal.y / size.z, 4.0 + step(normal.z, 0.0));
}

vec4 picture(vec3 onCube, int faces, vec3 tint) {
    // A little way in, so that filtering does not reach the next face.
    vec2 within = 0.5 + 0.5 * clamp(onCube.xy, -0.984, 0.984);
    float face = onCube.z;
    float column = face == 0.0 ? 2.0 : face == 1.0 ? 0.0 : face == 5.0 ? 3.0 : 1.0;
    vec2 inCross = (vec2(column, face == 2.0 ? 0.0 : face == 3.0 ? 2.0 : 1.0) + within) / vec2(4.0, 3.0);
    return map(faces == faces_cross ? inCross : vec2((face + within.x) / 6.0, within.y)) * vec4(tint, 1.0);
}

vec3 color(vec3 surface, vec4 picture, int mode, float amount) {
    return mix(surface, mode == mode_add ? surface + picture.rgb : surface * picture.rgb, amount * picture.a);
}
