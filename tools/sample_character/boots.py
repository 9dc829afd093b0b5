"""Laced knee boots with turned-down cuffs and low heels."""

import numpy as np

from .atlas import lined_sheet, wearing
from .body import full_turn, leg_points
from .maths import Array, array, mix, rotation, smoothstep, spline, stack, steps
from .mesh import Mesh, merge
from .shapes import capped, circle, hoop, tube
from .skeleton import JOINTS, on_leg

TOE_OUT = 9  # Degrees.

# Sections from the ankle to the toe: y and z on top of the foot, y and z under it, and the half-width.
FOOT = spline([
    (0.150, 0.011, 0.148, -0.048, 0.0245),
    (0.118, 0.017, 0.090, -0.058, 0.026),
    (0.098, 0.031, 0.040, -0.056, 0.029),
    (0.078, 0.050, 0.030, 0.000, 0.031),
    (0.056, 0.078, 0.009, 0.058, 0.034),
    (0.043, 0.103, 0.008, 0.100, 0.030),
    (0.035, 0.124, 0.010, 0.124, 0.017),
    (0.02, 0.134, 0.012, 0.134, 0.004),
], 15)

# Along the sole: z, the height of its middle, and its half-width.
SOLE = [(-0.064, 0.042, 0.008), (-0.056, 0.041, 0.022), (-0.035, 0.039, 0.029), (0, 0.032, 0.028), (0.03, 0.017, 0.03),
        (0.06, 0.007, 0.035), (0.1, 0.0062, 0.032), (0.125, 0.007, 0.02), (0.138, 0.008, 0.006)]


def under_ankle(grid: Array) -> Array:
    """Moves a foot from x = 0 to its leg, and turns it out."""
    ankle = JOINTS["leftFoot"]
    pivot = array([0, 0, ankle[2]])
    turned = (grid - pivot) @ rotation(0, TOE_OUT, 0) + pivot
    return mix(grid, turned, smoothstep(0.16, 0.1, grid[..., 1:2])) + array([ankle[0], 0, 0])


def upper() -> Array:
    shaft = leg_points(full_turn(20), steps(10, 0.46, 0.18)[:, None], 0.004)
    rings = []
    for i, (top_y, top_z, under_y, under_z, width) in enumerate(FOOT):
        side, up = circle(20, min(2 + 0.15 * i, 2.7)).T
        rings.append(stack(side * width, mix(under_y, top_y, (up + 1) / 2), mix(under_z, top_z, (up + 1) / 2)))
    return capped(np.concatenate([shaft, under_ankle(array(rings))]))[1:]


def boots() -> Mesh:
    z, y, width = array(SOLE).T
    sole = tube(stack(0, y, z), width, 0.0062, (0, 1, 0), circle(12, 5))
    heel = tube(stack(0, array([0.04, 0.02, 0.002, 0]), -0.035), (0.027, 0.022, 0.021, 0.019),
                (0.027, 0.022, 0.021, 0.019), (0, 0, 1), circle(12, 3))
    strap = leg_points(full_turn(16), steps(2, 0.185, 0.167)[:, None], 0.0085)
    return merge([
        wearing("boot", upper()).bound(on_leg),
        lined_sheet("strap", "sole", strap).bound(on_leg),
        merge([wearing("sole", under_ankle(capped(grid))) for grid in (sole, heel)]).bound("leftFoot"),
    ]).paired()


def boot_cuffs() -> Mesh:
    around, down = steps(23, 0.03, 2 * np.pi - 0.03), steps(4)[:, None]
    peak = np.cos(around / 2) ** 2
    y = 0.452 + 0.022 * peak - down * (0.05 + 0.03 * peak)
    notch = 0.4 * down * np.cos(around / 2) ** 7
    return lined_sheet("boot cuff", "linen", leg_points(around + notch, y, 0.007 + 0.006 * down)).bound(on_leg).paired()


def boot_buckles() -> Mesh:
    place = leg_points(array(np.pi / 2), array(0.176), 0.01)
    buckle = wearing("gold", hoop(0.009, 0.011, 0.002, 4, 12)).placed(place, rotation(0, 90, 0))
    return buckle.lined(0.5).bound(on_leg).paired()
