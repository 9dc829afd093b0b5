/* toonnode
{
  "id": "divide",
  "title": "Divide",
  "category": "Maths",
  "help": "A divided by B, or 0 where B is 0.",
  "inputs": [
    { "name": "a", "type": "number", "default": 1, "linear": true },
    { "name": "b", "type": "number", "default": 1 }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "a" }
  ]
}
*/

genType result(genType a, genType b) {
    return a * b / max(b * b, 1e-30);
}
