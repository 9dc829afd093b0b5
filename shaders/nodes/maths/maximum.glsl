/* toonnode
{
  "id": "maximum",
  "title": "Maximum",
  "category": "Maths",
  "help": "The larger of A and B.",
  "inputs": [
    { "name": "a", "type": "number" },
    { "name": "b", "type": "number" }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "a" }
  ]
}
*/

genType result(genType a, genType b) {
    return max(a, b);
}
