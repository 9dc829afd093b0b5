/* toonnode
{
  "id": "add",
  "title": "Add",
  "category": "Maths",
  "help": "A plus B.",
  "inputs": [
    { "name": "a", "type": "number", "linear": true },
    { "name": "b", "type": "number", "linear": true }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "a" }
  ]
}
*/

genType result(genType a, genType b) {
    return a + b;
}
