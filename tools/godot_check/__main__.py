"""python3 -m tools.godot_check --runner COMMAND -o DIR [INPUT...]

An INPUT is a .toonlook, or a material that is shown on a sphere; with none, every template is. COMMAND is given a
zipped project, a PNG to write and its size, and takes a screenshot of that project running. DIR gets, for each input,
our picture, Godot's, and the pixels where they differ.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy
from PIL import Image

HERE = Path(__file__).resolve().parent
CLI = os.environ.get("TOONSMITH_CLI", str(HERE.parents[1] / "build" / "bin" / "toonsmith-cli"))
# As in sheet.gd.
SIDE = 540
COLUMNS = 3
CASES_A_RUN = 6
TOLERANCE = 4
PROJECT = """config_version=5
[application]
run/main_scene="res://sheet.tscn"
[rendering]
renderer/rendering_method="gl_compatibility"
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://sheet.gd" id="1"]
[node name="Sheet" type="Node"]
script = ExtResource("1")
"""


def run_cli(*arguments: str | Path) -> str:
    return subprocess.run([CLI, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def without_filtering(material: str, copy: Path) -> str:
    """An instance of a material whose images are read texel by texel."""
    if material.startswith("builtin:"):
        return material
    parameters = {}
    for name, value in json.loads(Path(material).read_text(encoding="utf-8")).get("parameters", {}).items():
        texture = {"image": value} if isinstance(value, str) and value.endswith((".png", ".jpg")) else value
        if isinstance(texture, dict) and "image" in texture:
            image = str(Path(material).parent / texture["image"])
            parameters[name] = texture | {"image": image, "magnify": "nearest", "minify": "nearest", "mipmaps": "none"}
    copy.write_text(json.dumps({"toonmat": 1, "parent": material, "parameters": parameters}), encoding="utf-8")
    return str(copy)


def write_case(given: str, folder: Path, is_unfiltered: bool) -> dict[str, float]:
    """Writes a look with plain lighting. Returns the turns about the vertical that are all that it keeps of a pose."""
    path = Path(given).resolve()
    if path.suffix == ".toonlook":
        look = json.loads(path.read_text(encoding="utf-8"))
    else:
        material = given if given.startswith("builtin:") else str(path)
        look = {"toonlook": 1, "model": "builtin:sphere", "materials": {"sphere": material}}
        look["camera"] = {"eye": [0, 0.3, 2.4], "target": [0, 0, 0], "fov": 30}

    def anchored(reference: str) -> str:
        return reference if reference.startswith("builtin:") else str(path.parent / reference)

    look["model"] = anchored(look["model"])
    look["materials"] = {slot: anchored(material) for slot, material in look["materials"].items()}
    sun = look.get("lighting", {}).get("sun", {}).get("direction", [0.5, 0.6, 0.7])
    look["lighting"] = {"sun": {"direction": sun}, "shadows": False, "sky": "#000000", "ground": "#000000"}
    turns = {bone: angles[1] for bone, angles in look.get("pose", {}).get("bones", {}).items()}
    look["pose"] = {"bones": {bone: [0, degrees, 0] for bone, degrees in turns.items()}}
    look["physics"] = {"enabled": False}
    folder.mkdir()
    for index, (slot, material) in enumerate(look["materials"].items() if is_unfiltered else []):
        look["materials"][slot] = without_filtering(material, folder / f"{index}.toonmat")
    (folder / "case.toonlook").write_text(json.dumps(look), encoding="utf-8")
    return turns


def share_that_agrees(look: Path, theirs: Image.Image, picture: Path) -> float:
    render = ["render", str(look), "--plain", "--samples", "1", "--size", f"{SIDE}x{SIDE}", "-o", str(picture)]
    run_cli(*render, "--background", "transparent")
    covered = numpy.asarray(Image.open(picture).convert("RGBA"))[..., 3] > 0
    run_cli(*render)
    ours, godots = (numpy.asarray(image.convert("RGB")) for image in (Image.open(picture), theirs))
    differs = numpy.abs(ours.astype(int) - godots).max(axis=2) > TOLERANCE
    marked = numpy.where(differs[..., None], [255, 0, 0], ours // 3).astype(numpy.uint8)
    Image.fromarray(numpy.hstack([ours, godots, marked])).save(picture)
    return 1 - int(differs.sum()) / int((covered | differs).sum())


def compare(inputs: list[str], options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        project = scratch / "project"
        for index, given in enumerate(inputs):
            turns = write_case(given, scratch / str(index), options.unfiltered)
            case = project / "cases" / str(index)
            run_cli("export", scratch / str(index) / "case.toonlook", "--to", "godot", "-o", case)
            (case / "turns.json").write_text(json.dumps(turns), encoding="utf-8")
        for settings in project.rglob("*.import"):
            settings.unlink()
        for shader in project.rglob("*.gdshader") if options.other_renderers else []:
            shader.write_bytes(shader.read_bytes().replace(b"== RENDERER_COMPATIBILITY", b"!= RENDERER_COMPATIBILITY"))
        (project / "project.godot").write_text(PROJECT, encoding="utf-8")
        (project / "sheet.tscn").write_text(SCENE, encoding="utf-8")
        shutil.copy(HERE / "sheet.gd", project)
        size = f"{COLUMNS * SIDE}x{-(-len(inputs) // COLUMNS) * SIDE}"
        archive = shutil.make_archive(str(project), "zip", project)
        subprocess.run([*options.runner, archive, scratch / "sheet.png", size], check=True)
        sheet = Image.open(scratch / "sheet.png")
        for index, given in enumerate(inputs):
            left, top = index % COLUMNS * SIDE, index // COLUMNS * SIDE
            stem = Path(given.removeprefix("builtin:")).stem
            tile = sheet.crop((left, top, left + SIDE, top + SIDE))
            share = share_that_agrees(scratch / str(index) / "case.toonlook", tile, options.output / f"{stem}.png")
            print(f"{stem:24}{share:8.2%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("inputs", nargs="*")
    parser.add_argument("--runner", required=True, type=shlex.split)
    parser.add_argument("-o", "--output", required=True, type=Path)
    parser.add_argument("--unfiltered", action="store_true", help="takes texture filtering out of both pictures")
    parser.add_argument("--other-renderers", action="store_true", help="compiles their code, in wrong colours")
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    inputs = arguments.inputs or run_cli("list", "templates").split()
    for first in range(0, len(inputs), CASES_A_RUN):
        compare(inputs[first : first + CASES_A_RUN], arguments)


if __name__ == "__main__":
    main()
