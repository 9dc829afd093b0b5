"""What is painted on each panel of her clothes. On a panel x is 0 down the middle, and y runs from the top."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .canvas import Canvas, band, repeat
from .face_maps import SKIN
from .maths import Array, array, bell, smoothstep, stack

TEAL, DEEP_TEAL, PALE_TEAL = "#2f8088", "#1f4f66", "#57aaa5"
CREAM, LINEN = "#fbf4e6", "#dccbb8"
GOLD, DARK_GOLD = "#efc571", "#b9843f"
RUST, DEEP_RUST = "#d2503c", "#9c3436"
TAN, BROWN, DARK_BROWN = "#a56d47", "#6f4636", "#402a29"
INK = "#3b3348"

# Material ids, which pick a row of the ramp.
SKIN_ID, CLOTH_ID, METAL_ID, LEATHER_ID = 0.0, 0.27, 0.52, 0.77

PLEATS = 18


@dataclass(frozen=True)
class Panel:
    pixels: tuple[int, int]
    millimetres: tuple[float, float]
    color: str
    material: float
    paint: Callable[["Fabric"], None] = lambda fabric: None


class Fabric(Canvas):
    """A canvas with the layers of a light map."""

    def __init__(self, panel: Panel) -> None:
        self.width, self.height = panel.millimetres
        super().__init__(panel.pixels, (-self.width / 2, 0), (self.width / 2, self.height))
        self.wash(panel.color)
        self.material = panel.material
        self.occlusion: Array = np.ones_like(self.x)
        self.threshold: Array = np.full_like(self.x, 0.5)
        self.shine: Array = np.full_like(self.x, {METAL_ID: 1, LEATHER_ID: 0.2}.get(panel.material, 0))
        self.from_hem = self.height - self.y
        self.from_side = self.width / 2 - np.abs(self.x)

    def light(self) -> Array:
        return stack(self.occlusion, self.threshold, self.shine, self.material)

    def braid(self, shape: Array) -> None:
        """Gold thread, with a darker edge."""
        self.fill(DARK_GOLD, shape - 0.6)
        self.fill(GOLD, shape + 0.2)
        self.shine = np.maximum(self.shine, 0.6 * self.inside(shape))

    def stitch(self, color: str, across: Array, along: Array) -> None:
        self.fill(color, np.maximum(np.abs(across) - 0.55, band(repeat(along, 7), 0, 4)))

    def crease(self, shape: Array, depth: float = 0.2) -> None:
        """A fold, which falls into shade early."""
        self.threshold = self.threshold - depth * self.inside(shape, 2)


def diamond(x: Array, y: Array, width: float, height: float) -> Array:
    return array((np.abs(x) / width + np.abs(y) / height - 1) * width * height / np.hypot(width, height))


def feather(x: Array, y: Array, width: float, height: float) -> Array:
    return array(np.abs(x) - width * (1 - (y / height) ** 2))


def capelet(f: Fabric) -> None:
    f.wash(PALE_TEAL, 0.35 * smoothstep(110, 0, f.y))
    # A yoke of feathers lies round the neck.
    for shift, reach, color in [(0, 108, "#3f9597"), (47, 84, DEEP_TEAL)]:
        yoke = feather(repeat(f.x + shift, 94), np.maximum(f.y - 30, 0), 50, reach - 30)
        f.fill(color, yoke)
    f.braid(band(yoke, -2, 4))
    edge = np.minimum(f.from_hem, f.from_side * 1.1)
    f.fill(DEEP_TEAL, edge - 30)
    f.braid(band(edge, 3, 8))
    f.braid(band(edge, 30, 1.8))
    f.fill(CREAM, diamond(repeat(f.x, 36), f.from_hem - 18, 8, 5.5), f.from_side > 14)
    f.braid(np.hypot(repeat(f.x + 18, 36), f.from_hem - 18) - 1.8)
    f.crease(feather(repeat(f.x + 47, 94), f.from_hem, 12, 100), 0.16)


def coat(f: Fabric) -> None:
    f.wash(DEEP_TEAL, 0.55 * smoothstep(230, 0, f.y))
    f.wash(PALE_TEAL, 0.5 * smoothstep(260, 30, f.from_hem))
    # Rows of feathers rise from the hem, as on a wing.
    for shift, reach, color in [(0, 130, "#58aca8"), (26, 88, "#8fd0c0"), (0, 50, CREAM)]:
        x = repeat(f.x + shift, 52)
        f.fill(color, feather(x, f.from_hem - 40, 21, reach))
        f.fill(TEAL, feather(x, f.from_hem - 40, 1.1, reach * 0.8))
    star_x, star_y = repeat(f.x + 26, 104), f.from_hem - 176
    f.braid(np.minimum(diamond(star_x, star_y, 3.6, 13), diamond(star_x, star_y, 11, 3.4)))
    edge = np.minimum(f.from_hem, f.from_side * 1.2)
    f.fill(DEEP_TEAL, edge - 38)
    f.braid(band(edge, 4, 11))
    f.braid(band(edge, 38, 2.6))
    f.braid(diamond(repeat(f.x, 26), f.from_hem - 23, 4, 6))
    f.crease(feather(repeat(f.x + f.width / 2, f.width / 3.5), f.from_hem, 20, 400), 0.2)


def skirt(f: Fabric) -> None:
    pleat = repeat(f.x, f.width / PLEATS)
    f.fill(TEAL, band(f.from_hem, 20, 11))
    f.fill(DARK_GOLD, band(f.from_hem, 32, 2.2))
    f.fill("#a8968f", band(pleat, 0, 2.6), 0.7 * smoothstep(40, 160, f.y))
    f.fill(LINEN, band(pleat, 8 * f.v, 16 * f.v), 0.45)
    f.crease(band(pleat, 8 * f.v, 16 * f.v), 0.25)


def blouse(f: Fabric) -> None:
    f.fill(LINEN, band(np.abs(f.x), 11, 1.4))
    for x in (21, 29):
        f.fill(LINEN, band(np.abs(f.x), x, 0.9), 0.7)
    f.braid(np.hypot(f.x, repeat(f.y, 26)) - 3)
    # It gathers where it enters the bodice.
    gathers = feather(repeat(f.x + 14, 28), f.y - 200, 3, 36)
    f.fill(LINEN, gathers + 1.5, 0.8)
    f.crease(gathers, 0.15)
    f.threshold = f.threshold - 0.14 * smoothstep(150, 185, f.y)


def bodice(f: Fabric) -> None:
    out = np.abs(f.x)
    f.fill(TAN, band(out, 78, 56), 0.35)
    for x in (50, 106, 190, 262):
        f.fill(DARK_BROWN, band(out, x, 1.6))
        f.stitch(TAN, out - x - 4, f.y)
    f.fill(DARK_BROWN, out - 15)
    f.fill(CREAM, np.maximum(band(np.abs(repeat(f.y, 26)) * 1.5, out, 3.6), out - 20))
    f.braid(np.hypot(out - 20, repeat(f.y + 13, 26)) - 3)
    f.fill(DARK_BROWN, np.minimum(f.y, f.from_hem) - 9)
    f.braid(band(np.minimum(f.y, f.from_hem), 2, 5))


def puff(f: Fabric) -> None:
    gathers = feather(repeat(f.x, f.width / 10), f.from_hem - 20, 2, 42)
    f.fill(LINEN, gathers)
    f.crease(gathers - 2)


def edged(f: Fabric) -> None:
    f.braid(band(np.minimum(f.y, f.from_hem), 1, 5))


def collar(f: Fabric) -> None:
    f.braid(band(np.minimum(f.y, f.from_side), 1, 6))


def strap(f: Fabric) -> None:
    edge = np.minimum(f.y, f.from_hem)
    f.fill(DARK_BROWN, edge - 1.5, 0.6)
    f.stitch("#e3bd8c", edge - 5, f.x)


def flap(f: Fabric) -> None:
    edge = np.minimum(f.from_hem, f.from_side)
    f.fill(BROWN, edge - 3)
    f.stitch(CREAM, edge - 7, f.x + f.y)


def leggings(f: Fabric) -> None:
    f.wash("#5f5068", 0.7 * bell(f.x, 38))
    f.braid(band(np.abs(f.x), 82, 1.6))


def boot(f: Fabric) -> None:
    out = np.abs(f.x)
    f.wash(TAN, 0.3 * bell(f.x, 45))
    laced = np.maximum(out - 11, f.y - 345)
    f.fill(DARK_BROWN, laced)
    f.fill("#e3bd8c", np.maximum(band(np.abs(repeat(f.y, 28)), out, 3), laced - 2))
    f.braid(np.maximum(np.hypot(out - 14, repeat(f.y + 14, 28)) - 2.6, f.y - 345))
    f.stitch(TAN, out - 24, f.y)
    counter = np.hypot(f.from_side, (f.y - 385) * 0.7) - 62
    f.fill(DARK_BROWN, np.minimum(counter, f.from_side - 7), 0.6)
    f.stitch(TAN, counter + 5, f.x + f.y)
    f.fill(DARK_BROWN, f.from_hem - 58, 0.6)
    f.stitch(TAN, f.from_hem - 53, f.x)


def boot_cuff(f: Fabric) -> None:
    f.braid(band(f.from_hem, 2, 7))
    f.fill(TEAL, band(f.from_hem, 13, 4))


def ribbon(f: Fabric) -> None:
    f.wash(DEEP_RUST, 0.6 * smoothstep(0.4, 0, f.v))
    f.braid(band(f.from_hem, 13, 2.4))


def loop(f: Fabric) -> None:
    for x in (-f.width / 2, 0, f.width / 2):
        f.fill(DEEP_RUST, feather(f.x - x, f.y - 12, 3.5, 20))


def plume(f: Fabric) -> None:
    f.wash(PALE_TEAL, smoothstep(0.45, 0.7, f.v))
    f.fill(DEEP_TEAL, f.from_hem - 16 + 0.8 * np.abs(f.x))
    f.fill(DARK_GOLD, band(f.x, 0, 1))


def neck(f: Fabric) -> None:
    # The chin's shadow is painted, since a cast one would flicker across so small a surface.
    f.occlusion = 1 - f.inside(f.y - 66 + 14 * smoothstep(0, 45, np.abs(f.x)))


def finger(f: Fabric) -> None:
    f.wash("#ffc9bc", 0.7 * smoothstep(0.4, 1, f.v))
    f.fill("#f6a39c", f.ellipse(0, 43, 4.2, 5.5))


def gauntlet(f: Fabric) -> None:
    f.fill(DEEP_TEAL, f.y - 20)
    f.braid(band(f.y, 20, 2))
    f.braid(diamond(repeat(f.x, 20), f.y - 11.5, 3.5, 4.5))
    f.stitch(TAN, f.from_hem - 10, f.x)
    edged(f)


def gem(f: Fabric) -> None:
    f.wash("#a5f5d8", smoothstep(0.4, 0.9, f.v))
    f.fill("#ffffff", f.ellipse(3, 7, 2.2, 2))


PANELS = {
    "coat": Panel((768, 768), (480, 500), TEAL, CLOTH_ID, coat),
    "boot": Panel((384, 768), (260, 520), BROWN, LEATHER_ID, boot),
    "leggings": Panel((256, 512), (330, 500), INK, CLOTH_ID, leggings),
    "blouse": Panel((544, 512), (620, 420), CREAM, CLOTH_ID, blouse),
    "capelet": Panel((2000, 384), (940, 200), TEAL, CLOTH_ID, capelet),
    "flap": Panel((224, 224), (120, 120), TAN, LEATHER_ID, flap),
    "puff": Panel((320, 224), (280, 170), CREAM, CLOTH_ID, puff),
    "skirt": Panel((1024, 256), (1150, 330), CREAM, CLOTH_ID, skirt),
    "bodice": Panel((976, 256), (600, 160), BROWN, LEATHER_ID, bodice),
    "neck": Panel((128, 96), (180, 130), SKIN, SKIN_ID, neck),
    "ribbon": Panel((32, 160), (20, 100), RUST, CLOTH_ID, ribbon),
    "loop": Panel((128, 96), (70, 50), RUST, CLOTH_ID, loop),
    "plume": Panel((64, 96), (40, 90), CREAM, CLOTH_ID, plume),
    "boot cuff": Panel((32, 96), (25, 70), CREAM, CLOTH_ID, boot_cuff),
    "gauntlet": Panel((256, 96), (160, 70), BROWN, LEATHER_ID, gauntlet),
    "finger": Panel((64, 64), (40, 52), SKIN, SKIN_ID, finger),
    "collar": Panel((256, 64), (240, 45), DEEP_TEAL, CLOTH_ID, collar),
    "strap": Panel((896, 48), (840, 30), TAN, LEATHER_ID, strap),
    "cuff": Panel((16, 48), (8, 22), TEAL, CLOTH_ID, edged),
    "gem": Panel((64, 32), (40, 20), "#17989c", CLOTH_ID, gem),
    "skin": Panel((16, 16), (16, 16), SKIN, SKIN_ID),
    "gold": Panel((16, 16), (16, 16), GOLD, METAL_ID),
    "lining": Panel((16, 16), (16, 16), DEEP_RUST, CLOTH_ID),
    "rust": Panel((16, 16), (16, 16), RUST, CLOTH_ID),
    "linen": Panel((16, 16), (16, 16), LINEN, CLOTH_ID),
    "leather": Panel((16, 16), (16, 16), BROWN, LEATHER_ID),
    "sole": Panel((16, 16), (16, 16), DARK_BROWN, LEATHER_ID),
}
