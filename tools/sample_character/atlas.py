"""Lays the body's panels out in one colour map and one light map."""

from dataclasses import replace

import numpy as np

from .fabrics import PANELS, Fabric
from .maths import Array, array
from .mesh import Mesh, merge, surface, walls

WIDTH, HEIGHT = 2048, 2048
MARGIN = 12  # Keeps neighbours out of the smaller mipmaps.


def lay_out() -> dict[str, tuple[int, int]]:
    """Each panel's top left pixel, in shelves from the tallest down."""
    corners: dict[str, tuple[int, int]] = {}
    x = y = shelf = 0
    for name in sorted(PANELS, key=lambda name: -PANELS[name].pixels[1]):
        width, height = (size + 2 * MARGIN for size in PANELS[name].pixels)
        if x + width > WIDTH:
            x, y, shelf = 0, y + shelf, 0
        corners[name] = (x + MARGIN, y + MARGIN)
        x, shelf = x + width, max(shelf, height)
    if y + shelf > HEIGHT:
        raise ValueError(f"the panels need an atlas {y + shelf} pixels high")
    return corners


CORNERS = lay_out()


def wearing(panel: str, shape: Mesh | Array) -> Mesh:
    """A mesh or a grid, with its UVs moved into a panel."""
    mesh = shape if isinstance(shape, Mesh) else surface(shape)
    return replace(mesh, uvs=(array(CORNERS[panel]) + mesh.uvs * array(PANELS[panel].pixels)) / (WIDTH, HEIGHT))


def lined_sheet(panel: str, lining: str, grid: Array, thickness: float = 0.003) -> Mesh:
    outside, inside = walls(grid, thickness)
    return merge([wearing(panel, outside), wearing(lining, inside)])


def body_maps() -> tuple[Array, Array]:
    """The colour map, and the light map at half its size."""
    maps = np.zeros((HEIGHT, WIDTH, 7), np.float32)
    for name, (x, y) in CORNERS.items():
        fabric = Fabric(PANELS[name])
        PANELS[name].paint(fabric)
        layers = np.dstack([fabric.color, fabric.light()])
        padded = np.pad(layers, [(MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)], mode="edge")
        maps[y - MARGIN :, x - MARGIN :][: padded.shape[0], : padded.shape[1]] = padded
    return maps[..., :3], maps[..., 3:].reshape(HEIGHT // 2, 2, WIDTH // 2, 2, 4).mean(axis=(1, 3))
