/* toonnode
{
  "id": "reroute",
  "title": "Reroute",
  "category": "Maths",
  "help": "A bend in a wire.",
  "inputs": [
    { "name": "value", "type": "number", "linear": true }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value) {
    return value;
}
