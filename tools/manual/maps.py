"""The few textures that the gallery needs besides the sample's."""

from pathlib import Path

import numpy as np

from ..sample_character.canvas import Canvas, save_png
from ..sample_character.maths import Array, bell, smoothstep, stack, unit


def square(side: int) -> Canvas:
    return Canvas((side, side), (-1, 1), (1, -1))


def quilted_normals() -> Array:
    canvas = square(512)
    across, up = 16 * np.pi * canvas.x, 8 * np.pi * canvas.y
    slopes = stack(0.45 * np.sin(across) * np.cos(up / 2) ** 2, 0.45 * np.sin(up) * np.cos(across / 2) ** 2, 1)
    return unit(slopes) / 2 + 0.5


def brass_matcap() -> Array:
    canvas = square(256)
    canvas.wash("#7a4a22")
    canvas.wash("#f2c66d", smoothstep(-0.22, -0.18, canvas.y + 0.25 * canvas.x**2) * smoothstep(1.1, -0.2, canvas.y))
    canvas.wash("#c98a48", smoothstep(-0.5, -1, canvas.y))
    canvas.fill("#fffbe8", canvas.ellipse(0.35, 0.5, 0.2, 0.13))
    return canvas.color


def sky_strip() -> Array:
    """A cube map's faces in a row: +X, -X, +Y, -Y, +Z and -Z."""
    colors = [(1, 0.72, 0.5), (0.5, 0.55, 0.9), (0.85, 0.95, 1), (0.35, 0.3, 0.35), (0.9, 0.85, 0.8), (0.4, 0.4, 0.6)]
    return np.hstack([np.full((8, 8, 3), color) for color in colors])


def panel_lines() -> Array:
    """Coarse on purpose: the node keeps its edges sharp."""
    canvas = square(64)
    grid = np.maximum(bell(np.sin(4 * np.pi * canvas.x), 0.5), bell(np.sin(2 * np.pi * canvas.y), 0.25))
    return stack(1 - grid, 1 - grid, 1 - grid)


def write_maps(folder: Path) -> None:
    maps = {"quilt": quilted_normals(), "brass": brass_matcap(), "sky": sky_strip(), "lines": panel_lines()}
    for name, pixels in (maps | {"glow": 1 - panel_lines()}).items():
        save_png(pixels, folder / f"{name}.png")
