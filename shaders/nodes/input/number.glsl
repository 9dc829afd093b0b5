/* toonnode
{
  "id": "number",
  "title": "Number",
  "category": "Input",
  "help": "One number, to share between pins.",
  "inputs": [
    { "name": "value", "type": "float" }
  ],
  "outputs": [
    { "name": "result", "type": "float" }
  ]
}
*/

float result(float value) {
    return value;
}
