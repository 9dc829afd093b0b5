/* toonnode
{
  "id": "fringe",
  "title": "Fringe",
  "category": "Face and Hair",
  "help": "Marks this material as hair that hangs over a face.",
  "role": "state",
  "layer": "fringe",
  "inputs": [
    { "name": "shadesFace", "type": "bool", "default": true,
      "help": "Casts a shadow on materials that have a Fringe Shadow." },
    { "name": "showsEyes", "type": "bool", "default": true,
      "help": "Lets materials with Show Through Hair be seen through it." }
  ]
}
*/
