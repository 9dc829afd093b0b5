/* toonnode
{
  "id": "multiply",
  "title": "Multiply",
  "category": "Maths",
  "help": "A times B.",
  "inputs": [
    { "name": "a", "type": "number", "default": 1, "linear": true },
    { "name": "b", "type": "number", "default": 1, "linear": true }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "a" }
  ]
}
*/

genType result(genType a, genType b) {
    return a * b;
}
