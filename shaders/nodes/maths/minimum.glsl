/* toonnode
{
  "id": "minimum",
  "title": "Minimum",
  "category": "Maths",
  "help": "The smaller of A and B.",
  "inputs": [
    { "name": "a", "type": "number" },
    { "name": "b", "type": "number", "default": 1 }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "a" }
  ]
}
*/

genType result(genType a, genType b) {
    return min(a, b);
}
