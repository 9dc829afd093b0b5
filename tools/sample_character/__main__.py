"""Writes the model and its maps. The look and the materials beside them are edited in Toonsmith."""

import argparse
from pathlib import Path

from . import body, boots, garments, hands
from .accessories import accessories
from .atlas import body_maps
from .canvas import save_png
from .eyes import brows, eye_picture, eyes
from .face_maps import face_color, face_shadow_map
from .gltf import write_glb
from .hair import hair
from .hair_maps import hair_maps
from .head import head
from .maths import Array
from .mesh import Mesh, merge
from .mouths import mouth_sheet
from .stockings_map import stockings_map

SAMPLE_FOLDER = Path(__file__).resolve().parents[2] / "resources" / "samples" / "wren"
COLOR_MAPS = {"Face": "face.png", "Eyes": "eyes.png", "Brows": "eyes.png", "Hair": "hair.png"}


def meshes_by_slot() -> dict[str, Mesh]:
    parts = {
        "Face": [head()],
        "Eyes": [eyes()],
        "Brows": [brows()],
        "Hair": [hair()],
        "Skin": [body.neck(), hands.fingers()],
        "Cloth": [body.blouse(), body.leggings(), garments.capelet(), garments.skirt(), garments.coat_tails(),
                  boots.boot_cuffs()],
        "Leather": [garments.bodice(), hands.gloves(), boots.boots()],
        "Metal": [hands.glove_studs(), boots.boot_buckles()],
        "Sleeves": [body.sheer_sleeves()],
    }
    for slot, mesh in accessories():
        parts[slot].append(mesh)
    return {slot: merge(meshes) for slot, meshes in parts.items()}


def maps_by_name() -> dict[str, Array]:
    body_color, body_light = body_maps()
    hair_color, hair_light = hair_maps()
    return {
        "body.png": body_color,
        "body-light.png": body_light,
        "hair.png": hair_color,
        "hair-light.png": hair_light,
        "face.png": face_color(),
        "face-shadow.png": face_shadow_map(),
        "eyes.png": eye_picture(),
        "mouths.png": mouth_sheet(),
        "sleeves.png": stockings_map(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.sample_character", description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=SAMPLE_FOLDER, help="the folder to write to")
    folder = parser.parse_args().output
    folder.mkdir(parents=True, exist_ok=True)
    slots = meshes_by_slot()
    write_glb(folder / "wren.glb", slots, {slot: COLOR_MAPS.get(slot, "body.png") for slot in slots})
    for name, pixels in maps_by_name().items():
        save_png(pixels, folder / name)
    print(f"{folder}: {sum(len(mesh.triangles) for mesh in slots.values())} triangles")


if __name__ == "__main__":
    main()
