/* toonnode
{
  "id": "sine",
  "title": "Sine",
  "category": "Maths",
  "help": "The sine of an angle in radians.",
  "inputs": [
    { "name": "angle", "type": "number" }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "angle" }
  ]
}
*/

genType result(genType angle) {
    return sin(angle);
}
