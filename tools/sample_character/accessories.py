"""The belt and satchel, the bows and the feathers in her hair, each as meshes by the slot that draws them."""

import numpy as np
from numpy.typing import ArrayLike

from .atlas import lined_sheet, wearing
from .body import full_turn
from .garments import bell_points
from .hair import TIE, hull
from .head import on_head
from .maths import Array, array, lookup, rotation, smoothstep, spline, stack, steps
from .mesh import Mesh, merge
from .shapes import capped, circle, cord, hoop, pebble, tube
from .skeleton import on_trunk

Parts = list[tuple[str, Mesh]]


def belt_points(around: Array, rise: Array, ease: float = 0) -> Array:
    """The belt slants down to her left, under the satchel's weight."""
    y = 0.972 - 0.022 * np.sin(around) - 0.008 * np.cos(around) + rise
    return bell_points(around, y, 0.008 + 0.012 * smoothstep(0.1, 0.8, np.abs(around)) + ease)


def belt() -> Parts:
    strap = lined_sheet("strap", "sole", belt_points(full_turn(40), steps(2, 0.014, -0.014)[:, None]), 0.004)
    prong = cord(array([(-0.018, 0, 0.001), (0.008, 0, 0.003)]), 0.002)
    buckle = merge([wearing("gold", hoop(0.02, 0.018, 0.0036, 4)), wearing("gold", prong)]).lined(0.6)
    buckle = buckle.placed(belt_points(array(0), array(0), 0.003), rotation(-10, 0, -9))
    return [("Leather", strap.bound(on_trunk)), ("Metal", buckle.bound(on_trunk))]


def satchel() -> Parts:
    across = steps(9, -1, 1)
    y, z = spline([(0.03, -0.024), (0.051, -0.014), (0.051, 0.014), (0.03, 0.0265), (-0.012, 0.028)], 9).T[..., None]
    flap = stack(0.056 * across, y + 0.02 * across**2 * steps(9)[:, None] ** 4, z * (1 - 0.12 * across**4))
    path = spline([(0, 0.04, -0.004), (0, 0.07, -0.007), (0, 0.097, -0.009), (0, 0.104, -0.02)], 7)
    loop = tube(path, 0.007, 0.002, (0, 0, 1), circle(8, 4))
    leather = merge([
        wearing("leather", pebble((0.054, 0.05, 0.024), 4.5, 20)),
        lined_sheet("flap", "sole", flap),
        wearing("leather", capped(loop) + (0.024, 0, 0)).paired(),
    ])
    clasp = wearing("gold", pebble((0.011, 0.014, 0.004), 1.4, 8)).placed((0, -0.008, 0.03)).lined(0.6)
    origin, axes = bell_points(array(0.95), array(0.862), 0.042), rotation(-17, 45, -5)
    return [(slot, mesh.placed(origin, axes).bound("hips")) for slot, mesh in (("Leather", leather), ("Metal", clasp))]


def bow(tail_path: ArrayLike) -> Mesh:
    """Facing +Z, with loops that reach to x = 1."""
    path = spline([(0, 0, 0), (0.3, 0.07, 0.05), (0.65, 0.16, 0.04), (0.9, 0.2, 0), (1, 0.21, -0.02)], 9)
    height, depth = spline([(0.08, 0.05), (0.2, 0.1), (0.32, 0.14), (0.32, 0.1), (0.18, 0.02)], 9).T
    loop = tube(path, height, depth, (0, 0, 1), circle(10))
    # A dent along each loop stands for its fold.
    loop[:, 5, 2] -= 0.12 * np.sin(steps(9, 0, np.pi)) * steps(9, 1, 0.2)
    path = spline(tail_path, 10)
    tail = tube(path, spline((0.07, 0.16, 0.2, 0.22), 10), 0.025, (0.2, 0, 1), circle(8, 3))
    tail[-1, :, 1] -= 0.9 * (tail[-1, :, 0] - path[-1, 0])
    half = merge([wearing("loop", capped(loop)), wearing("ribbon", capped(tail))])
    return merge([half.paired(), wearing("rust", pebble((0.16, 0.18, 0.14), 2.6, 8))]).lined(0.8)


def neck_bow() -> Parts:
    origin, axes = (0, 1.326, 0.066), rotation(-27, 0, 0)
    parts = [
        ("Cloth", bow([(0.03, 0, -0.03), (0.22, -0.52, 0.09), (0.33, -1.05, 0.21), (0.52, -1.5, 0.3)])),
        ("Cloth", wearing("gem", pebble((0.19, 0.24, 0.1))).placed((0, 0, 0.17)).lined(0)),
        ("Metal", wearing("gold", hoop(0.22, 0.27, 0.055)).placed((0, 0, 0.16)).lined(0.5)),
    ]
    return [(slot, mesh.placed(origin, axes, 0.046).bound("chest")) for slot, mesh in parts]


def hair_ornaments() -> Parts:
    """In the head's millimetres."""
    t = steps(9)
    (width,) = lookup([(0, 0.8), (0.2, 5), (0.55, 9), (0.85, 6), (1, 0.2)], t)
    plume = wearing("plume", capped(tube(stack(-8 * t**2, 72 * t, 0), width, 0.2 * width, (0, 0, 1), circle(8))))
    pin = merge([plume.placed((0, 0, 0), rotation(8, 0, -38)), plume.placed((0, 0, -1), rotation(8, 0, -68), 0.8)])
    stud = wearing("gold", hoop(8, 8, 2.4)).placed((0, 0, 3))
    stone = wearing("gem", pebble((7, 7, 4))).placed((0, 0, 3)).lined(0)
    origin, axes = hull(64, 81, 14), rotation(-10, 52, 0)
    ribbon = bow([(0.05, 0, 0), (0.62, -0.45, -0.05), (0.9, -1.3, -0.2), (1.25, -2.2, -0.45)])
    ring = wearing("gold", hoop(20, 15, 4.5)).placed(TIE, rotation(22, 0, 0))
    return [
        ("Cloth", on_head(merge([pin.lined(0.6), stone]).placed(origin, axes))),
        ("Metal", on_head(merge([stud.placed(origin, axes), ring]).lined(0.6))),
        ("Cloth", on_head(ribbon.placed(TIE + (0, 20, 5), rotation(-20, 180, 0), 58))),
    ]


def accessories() -> Parts:
    return belt() + satchel() + neck_bow() + hair_ornaments()
