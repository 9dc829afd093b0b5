"""Draws the gallery's pictures with the command line."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from .gallery import Panel, Technique
from .maps import write_maps
from .places import DOCS, ROOT

SIDE = 300
GUTTER = 4
CAPTION_HEIGHT = 28
SAMPLE = ROOT / "resources" / "samples" / "wren"


def merged(original: object, patch: object) -> object:
    if isinstance(original, dict) and isinstance(patch, dict):
        return original | {key: merged(original.get(key), value) for key, value in patch.items()}
    return patch


def render(panel: Panel, folder: Path) -> Image.Image:
    look = json.loads((SAMPLE / "wren.toonlook").read_text(encoding="utf-8"))
    (folder / "wren.toonlook").write_text(json.dumps(merged(look, panel.look)), encoding="utf-8")
    # Drawn large, since lines are a share of the picture's height and would be thinner than a pixel.
    command = [str(ROOT / "build" / "bin" / "toonsmith-cli"), "render", *panel.arguments]
    subprocess.run([*command, "--size", f"{2 * SIDE}x{2 * SIDE}", "-o", "panel.png"], cwd=folder, check=True)
    return Image.open(folder / "panel.png").convert("RGB").reduce(2)


def draw_pictures(techniques: list[Technique]) -> None:
    font = ImageFont.truetype("Inter-Medium.otf", 14)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(SAMPLE, Path(scratch) / "sample"))
        shutil.copytree(ROOT / "resources" / "ramps", folder / "ramps")
        write_maps(folder)
        for technique in techniques:
            pitch = SIDE + GUTTER
            picture = Image.new("RGB", (pitch * len(technique.panels) - GUTTER, SIDE + CAPTION_HEIGHT), "#23262e")
            for i, panel in enumerate(technique.panels):
                picture.paste(render(panel, folder), (i * pitch, 0))
                middle = (i * pitch + SIDE / 2, SIDE + CAPTION_HEIGHT / 2)
                ImageDraw.Draw(picture).text(middle, panel.label, "#e4e7ee", font, anchor="mm")
            path = DOCS / technique.picture
            path.parent.mkdir(exist_ok=True)
            picture.save(path, quality=90)
            print(path.relative_to(ROOT))
