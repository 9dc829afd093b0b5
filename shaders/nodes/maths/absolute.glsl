/* toonnode
{
  "id": "absolute",
  "title": "Absolute",
  "category": "Maths",
  "help": "Drops the sign.",
  "inputs": [
    { "name": "value", "type": "number" }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value) {
    return abs(value);
}
