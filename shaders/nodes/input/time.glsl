/* toonnode
{
  "id": "time",
  "title": "Time",
  "category": "Input",
  "help": "Seconds since the scene began.",
  "outputs": [
    { "name": "seconds", "type": "float" }
  ]
}
*/

float seconds(float sceneTime) {
    return sceneTime;
}
