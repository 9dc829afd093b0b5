"""Eyes, lashes and brows: shaped sheets just above the face, and the picture on them."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from .canvas import Canvas, band
from .head import face_depth, on_head
from .maths import Array, array, curve, mix, smoothstep, spline, stack, steps, unit
from .mesh import Mesh, merge, surface

# Her left eye, from the inner corner to the outer.
UPPER_LID = spline([(19.5, 74), (23.5, 81.6), (32, 86.2), (43, 87.2), (53.5, 84.6), (60.5, 79)], 21)
LOWER_LID = spline([(19.5, 74), (24, 68.6), (33.5, 65), (45, 64.8), (55, 69.6), (60.5, 79)], 21)
CLOSED_LID = spline([(19.5, 74), (25, 71.4), (34, 69.3), (44, 69), (53.5, 71), (60.5, 74.5)], 21)
IRIS_X, IRIS_Y = 38, 77.6

# Strokes that grow from a point of the upper lid, with their half-widths. The last hooks round the outer corner.
FLICKS: list[tuple[int, float, list[tuple[float, float]]]] = [
    (18, 2.2, [(0, 1.2), (4.8, -1.2), (10.2, -1.2)]),
    (15, 1.4, [(0, 2), (4.6, 1.8), (8.8, 3.4)]),
    (12, 1, [(0, 2.6), (4, 3.6), (7, 5.4)]),
    (19, 1.8, [(1, 0.5), (1, -5), (-2.6, -11.6)]),
]

# The picture shows both eyes from the front. Below them are strips of colour for the lines, by their heights.
TOP_LEFT, BOTTOM_RIGHT = (-72, 100), (72, 28)
LASH, LOWER_LASH, CREASE, BROW = 56, 48, 40, 32


def picture_uvs(x: ArrayLike, y: ArrayLike) -> Array:
    return array((stack(x, y) - array(TOP_LEFT)) / (array(BOTTOM_RIGHT) - array(TOP_LEFT)))


def sheet(shape: Array, closed: Array, lift: float, strip: float | None = None) -> Mesh:
    """A grid of (x, y) laid on the face on both sides, with the grid that it becomes in a blink."""

    def lifted(grid: Array) -> Array:
        x, y = grid[..., 0], grid[..., 1]
        return stack(x, y, face_depth(x, y) + lift * (1 + (x / 60) ** 4))

    left = surface(lifted(shape), facing=(0, 0, 1))
    both = replace(left, blink=(lifted(closed) - lifted(shape)).reshape(-1, 3)).paired()
    uvs = picture_uvs(both.points[:, 0], both.points[:, 1] if strip is None else strip)
    return replace(both, uvs=uvs).lined(0)


def ribbon(path: Array, above: ArrayLike, below: ArrayLike = (0, 0)) -> Array:
    """A strip that reaches to either side of a path by smoothly varying widths."""
    side = unit(np.gradient(path, axis=0)) @ array([[0, 1], [-1, 0]])
    top, bottom = spline(above, len(path))[:, None], spline(below, len(path))[:, None]
    return array([path + side * top, path - side * bottom])


def upper_lashes() -> list[Mesh]:
    lash = ribbon(UPPER_LID, (0.1, 1.9, 3.4, 4.1, 4.6, 3.8), (0.1, 0.4, 0.4, 0.4, 0.5, 1))
    shut = ribbon(CLOSED_LID, (0.1, 0.8, 1.2, 1.4, 1.4, 1), (0.1, 0.6, 1, 1.3, 1.4, 1))
    meshes = [sheet(lash, shut, 1.1, LASH)]
    for root, width, offsets in FLICKS:
        path = spline(offsets, 6)
        widths = (width, width * 0.7, 0.03)
        flat = ribbon(CLOSED_LID[root] + path * (0.7, 0.1), array(widths) * 0.5, array(widths) * 0.5)
        meshes.append(sheet(ribbon(UPPER_LID[root] + path, widths, widths), flat, 1.2, LASH))
    return meshes


def eyes() -> Mesh:
    rows = steps(5)[:, None, None]
    white = sheet(mix(UPPER_LID, LOWER_LID, rows), mix(CLOSED_LID, CLOSED_LID, rows), 0.6)
    lower = ribbon(LOWER_LID[6:17], (0, 0.2, 0.2, 0), (0.02, 0.55, 0.9, 0.1))
    crease = ribbon(spline([(23, 87), (30, 91.6), (39, 93.6), (50, 93)], 10), (0.02, 0.7, 0.55, 0.02))
    return on_head(merge([
        white,
        sheet(lower, array([CLOSED_LID[6:17]] * 2), 0.9, LOWER_LASH),
        sheet(crease, crease - (0, 5), 0.6, CREASE),
        *upper_lashes(),
    ]))


def brows() -> Mesh:
    arch = spline([(18, 103.4), (31, 107), (46, 107.6), (61, 103)], 14)
    shape = ribbon(arch, (0.4, 1.2, 1, 0.03), (0.5, 1, 0.7, 0.03))
    return on_head(sheet(shape, shape - (0, 2), 0.9, BROW))


def paint_iris(canvas: Canvas, x: float) -> None:
    iris = canvas.ellipse(x, IRIS_Y, 11.6, 14)
    within, height = canvas.inside(iris), canvas.y - IRIS_Y
    canvas.wash("#1f9e9c", within)
    canvas.wash("#123f63", within * smoothstep(-4, 7, height))
    canvas.fill("#6fe6c2", canvas.ellipse(x, IRIS_Y - 9.5, 8.5, 6), within, blur=2)
    canvas.fill("#e6ffc9", canvas.ellipse(x, IRIS_Y - 10.4, 5, 2.4), within * 0.9, blur=0.8)
    fibres = smoothstep(0.3, 0.9, np.cos(np.arctan2(canvas.x - x, height) * 17))
    canvas.fill("#14707f", band(iris, -3.4, 2.2), fibres * 0.3, blur=0.6)
    canvas.fill("#135a74", band(canvas.ellipse(x, IRIS_Y + 0.5, 6.6, 8.2), 0, 0.7), 0.55)
    canvas.fill("#0c2140", canvas.ellipse(x, IRIS_Y + 0.8, 3.4, 5.2))
    canvas.fill("#0f2c4a", band(iris, -0.45, 1.1), smoothstep(-22, -4, height))


def eye_picture() -> Array:
    canvas = Canvas((1024, 512), TOP_LEFT, BOTTOM_RIGHT)
    out = np.abs(canvas.x)
    lid_shadow = curve(UPPER_LID[:, 0], UPPER_LID[:, 1], out) - 4 - canvas.y
    canvas.wash("#fffaf7")
    canvas.fill("#cfc3dc", lid_shadow, blur=0.5)
    for x in (-IRIS_X, IRIS_X):
        paint_iris(canvas, x)
        canvas.fill("#0d1c38", np.maximum(lid_shadow, canvas.ellipse(x, IRIS_Y, 11.6, 14)), 0.6)
        # Both eyes catch the light on the same side.
        canvas.fill("#ffffff", canvas.ellipse(x + 4.8, IRIS_Y + 4, 2.9, 2.5))
        canvas.fill("#ffffff", canvas.ellipse(x - 5.6, IRIS_Y - 5.4, 1.3, 1.2), 0.9)
        canvas.fill("#8fc4f2", canvas.ellipse(x - 5.4, IRIS_Y + 3.4, 2.2, 1.3), 0.55)
    for height, color in [(LASH, "#2e1a20"), (LOWER_LASH, "#8a4a44"), (CREASE, "#cf8b7c"), (BROW, "#6b3728")]:
        canvas.fill(color, band(canvas.y, height, 8.4))
    canvas.fill("#7a3630", band(canvas.y, LASH, 8), np.maximum(smoothstep(30, 20, out), smoothstep(55, 68, out)))
    return canvas.color
