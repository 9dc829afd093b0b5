/* toonnode
{
  "id": "floor",
  "title": "Floor",
  "category": "Maths",
  "help": "Rounds down to a whole number.",
  "inputs": [
    { "name": "value", "type": "number" }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value) {
    return floor(value);
}
