"""The head. Everything on it is modelled in millimetres from the level of the chin, and then moved by `on_head`."""

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, array, bell, lookup, mix, rotation, spline, stack, steps
from .mesh import Mesh, merge, surface
from .shapes import circle

ORIGIN = array([0, 1.405, 0])
MILLIMETRE = 0.001

# The face maps are a view from the front: this wide and high, down from this level.
MAP_SIZE = 240
MAP_TOP = 225

# Height, half-width, z of the front, of the widest point and of the back, and how square the front is.
SLICES = spline([
    (0, 0, 63, 63, 63, 2),
    (1.5, 8.5, 68, 59, 51, 2),
    (6, 19.5, 72, 52, 36, 1.9),
    (16, 37.5, 75, 40, 12, 1.85),
    (30, 55.5, 78, 25, -18, 1.98),
    (45, 67, 80, 14, -48, 2.22),
    (62, 73, 79, 7, -70, 2.38),
    (82, 75.5, 76.5, 2, -84, 2.34),
    (105, 77, 79, 0, -92, 2.35),
    (130, 78, 80, -3, -96, 2.2),
    (158, 71, 69, -5, -90, 2.1),
    (187, 50, 44, -7, -68, 2),
    (205, 25, 19, -8, -38, 2),
    (210, 0, -8, -8, -8, 2),
], 261)

# Height, how far the nose and lips stand out, and their half-width.
PROFILE = [(8, 0, 12), (19, -0.6, 12), (26, 1.2, 12), (33, 2, 11), (41, 2.2, 8), (46, 5, 6.5), (52, 10.5, 5.6),
           (57, 8.6, 5.4), (65, 4.6, 5.4), (76, 1.6, 6), (92, 0, 7), (100, 0, 7)]

ROWS = [0, 0.5, 1.5, 3.5, 6, 10, 14, 19, 23, 27, 32, 37, 41, 44, 47, 49.5, 52, 54.5, 57, 61, 65, 70, 76, 82, 89, 97,
        105, 115, 125, 138, 155, 172, 187, 203, 210]

# From the bottom of the ear's bowl, over its rim, to its back: each ring's size, and how far out it is.
EAR = array([(0, 0), (0.45, 0.5), (0.68, 3.2), (0.88, 4), (1, 2), (0.9, -1.5), (0.5, -7), (0, -8)])


def on_head(mesh: Mesh) -> Mesh:
    return mesh.placed(ORIGIN, scale=MILLIMETRE).bound("head")


def slice_at(y: ArrayLike) -> list[Array]:
    return [array(np.interp(array(y), SLICES[:, 0], column)) for column in SLICES.T[1:]]


def face_depth(x: Array, y: Array) -> Array:
    """The z of the face's surface."""
    width, front, widest, _, squareness = slice_at(y)
    across = np.minimum(np.abs(x) / np.maximum(width, 1e-6), 1)
    relief, spread = lookup(PROFILE, y)
    return array(mix(widest, front, (1 - across**squareness) ** (1 / squareness)) + relief * bell(x, spread))


def skull() -> Mesh:
    # Columns crowd toward the nose.
    t = steps(49, -1, 1)
    angle = np.pi * (0.28 * t + 0.72 * t * np.abs(t) ** 1.2)
    y = array(ROWS)[:, None] + 0 * angle
    width, _, widest, back, _ = slice_at(y)
    x = width * np.sin(angle)
    is_front = np.cos(angle) > 0
    z = np.where(is_front, face_depth(x, y), mix(widest, back, -np.cos(angle)))
    unrolled = np.where(is_front, x, np.sign(angle) * (width + 0.35 * (widest - z)))
    mesh = surface(stack(x, y, z), stack(0.5 + unrolled / MAP_SIZE, (MAP_TOP - y) / MAP_SIZE))
    # A full line would box the nose in when she is seen from the front.
    return mesh.lined(1 - 0.55 * (bell(x, 14) * bell(y - 54, 22) * is_front).ravel())


def ear() -> Mesh:
    size, out = EAR.T[..., None]
    z, y = circle(14).T
    grid = stack(out, 18 * y * size, (10 + 2.5 * y) * z * size)
    # The face's colour map has a patch for the ears in its top corners.
    uvs = stack(0.06 + 0.05 * z * size, 0.06 + 0.05 * y * size)
    return surface(grid, uvs).placed((78, 70, -8), rotation(-14, -26, -10)).lined(0.7)


def head() -> Mesh:
    return on_head(merge([skull(), ear().paired()]))
