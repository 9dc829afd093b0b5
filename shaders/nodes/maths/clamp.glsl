/* toonnode
{
  "id": "clamp",
  "title": "Clamp",
  "category": "Maths",
  "help": "Holds a value between two limits.",
  "inputs": [
    { "name": "value", "type": "number" },
    { "name": "low", "type": "number" },
    { "name": "high", "type": "number", "default": 1 }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value, genType low, genType high) {
    return clamp(value, low, high);
}
