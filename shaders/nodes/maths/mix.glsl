/* toonnode
{
  "id": "mix",
  "title": "Mix",
  "category": "Maths",
  "help": "A where the amount is 0, and B where it is 1.",
  "inputs": [
    { "name": "a", "type": "number", "linear": true },
    { "name": "b", "type": "number", "default": 1, "linear": true },
    { "name": "amount", "type": "number", "default": 0.5 }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "a" }
  ]
}
*/

genType result(genType a, genType b, genType amount) {
    return mix(a, b, amount);
}
