/* toonnode
{
  "id": "remap",
  "title": "Remap",
  "category": "Maths",
  "help": "Maps one range onto another, without clamping.",
  "inputs": [
    { "name": "value", "type": "number", "linear": true },
    { "name": "fromLow", "type": "float", "default": -1, "range": [-1, 1] },
    { "name": "fromHigh", "type": "float", "default": 1, "range": [-1, 1] },
    { "name": "toLow", "type": "float" },
    { "name": "toHigh", "type": "float", "default": 1 }
  ],
  "outputs": [
    { "name": "result", "type": "number", "bypass": "value" }
  ]
}
*/

genType result(genType value, float fromLow, float fromHigh, float toLow, float toHigh) {
    float span = fromHigh - fromLow;
    return toLow + (value - fromLow) * (span == 0.0 ? 0.0 : (toHigh - toLow) / span);
}
