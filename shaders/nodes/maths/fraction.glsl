/* toonnode
{
  "id": "fraction",
  "title": "Fraction",
  "category": "Maths",
  "help": "What is left above the whole number below.",
  "inputs": [
    { "name": "value", "type": "number" }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value) {
    return fract(value);
}
