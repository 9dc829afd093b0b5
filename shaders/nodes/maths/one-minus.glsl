/* toonnode
{
  "id": "one-minus",
  "title": "One Minus",
  "category": "Maths",
  "help": "Turns 0 into 1 and 1 into 0.",
  "inputs": [
    { "name": "value", "type": "number", "linear": true }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value) {
    return 1.0 - value;
}
