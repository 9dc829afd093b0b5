/* toonnode
{
  "id": "power",
  "title": "Power",
  "category": "Maths",
  "help": "The base, taken as at least 0, raised to the exponent.",
  "inputs": [
    { "name": "base", "type": "number", "default": 1 },
    { "name": "exponent", "type": "number", "default": 2 }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "base" }
  ]
}
*/

genType result(genType base, genType exponent) {
    return pow(max(base, 1e-20), exponent);
}
