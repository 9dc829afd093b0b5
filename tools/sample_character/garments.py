"""The layers over her blouse: a capelet, a bodice, a pleated skirt and two coat tails."""

import numpy as np
from numpy.typing import ArrayLike

from .atlas import lined_sheet
from .body import full_turn, trunk_points
from .fabrics import PLEATS
from .maths import MIRROR, Array, array, bell, curve, lookup, mix, progress, smoothstep, spline, stack, steps
from .mesh import Mesh, Weights, grid_normals, merge
from .skeleton import along, blend, numbered_chain, on_trunk

# Lines from the neck to the hem on her left, from the front edge round to the middle of the back.
CAPELET = array([
    [(0.010, 1.350, 0.030), (0.020, 1.328, 0.052), (0.046, 1.298, 0.074), (0.078, 1.268, 0.094), (0.106, 1.238, 0.098)],
    [(0.028, 1.360, 0.016), (0.074, 1.339, 0.034), (0.116, 1.313, 0.046), (0.141, 1.272, 0.057), (0.152, 1.226, 0.062)],
    [(0.038, 1.368, -0.012), (0.090, 1.349, -0.012), (0.142, 1.327, -0.012), (0.171, 1.280, -0.012), (0.192, 1.228, -0.012)],
    [(0.028, 1.370, -0.040), (0.076, 1.346, -0.056), (0.116, 1.313, -0.069), (0.138, 1.256, -0.084), (0.148, 1.196, -0.094)],
    [(0.000, 1.371, -0.050), (0.000, 1.340, -0.070), (0.000, 1.288, -0.088), (0.000, 1.212, -0.100), (0.000, 1.135, -0.104)],
])

# The bell that the skirt hangs on: height, half-width, and z of the front and the back.
BELL = [(0.45, 0.24, 0.15, -0.235), (0.6, 0.218, 0.14, -0.195), (0.72, 0.197, 0.128, -0.162), (0.83, 0.178, 0.11, -0.132),
        (0.93, 0.150, 0.09, -0.104), (1.0, 0.119, 0.078, -0.076), (1.06, 0.087, 0.066, -0.05)]


def bell_points(around: Array, y: Array, ease: ArrayLike = 0) -> Array:
    width, front, back = lookup(BELL, y)
    depth = (front - back) / 2 + array(ease)
    return stack((width + array(ease)) * np.sin(around), y, (front + back) / 2 + depth * np.cos(around))


def on_shoulders(points: Array) -> Weights:
    x = points[:, 0]
    arms = {"leftUpperArm": array(x > 0), "rightUpperArm": array(x <= 0)}
    return blend({"chest": np.ones(len(x))}, arms, 0.8 * smoothstep(0.1, 0.21, np.abs(x)))


def capelet() -> Mesh:
    lines = spline(np.concatenate([CAPELET, CAPELET[-2::-1] * MIRROR]), 81)
    lines = curve(progress(lines[:, -1]), lines, steps(61))
    grid = spline(lines.swapaxes(0, 1), 12)
    folds = (0.5 + 0.5 * np.cos(steps(61, -1, 1) * np.pi * 10)) * smoothstep(0.35, 1.1, steps(12))[:, None]
    grid = grid + grid_normals(grid) * 0.012 * folds[..., None]

    around, down = steps(21, 0.42, 2 * np.pi - 0.42), steps(4)[:, None]
    radius = 0.038 + 0.011 * (1 - down) ** 2
    y = mix(1.388, 1.356, down) - 0.011 * np.cos(around)
    collar = stack(radius * np.sin(around), y, -0.01 + 1.08 * radius * np.cos(around))
    cloth = merge([lined_sheet("capelet", "lining", grid), lined_sheet("collar", "linen", collar)])
    return cloth.bound(on_shoulders)


def bodice() -> Mesh:
    around = full_turn(36)
    top = 1.168 + 0.018 * bell(around, 0.25) + 0.03 * smoothstep(0.6, 1.4, np.abs(around))
    bottom = 1.035 - 0.026 * bell(around, 0.45)
    y = mix(top, bottom, steps(10)[:, None])
    grid = trunk_points(around, y, 0.0065 - 0.007 * bell(y - 1.085, 0.04) + 0.011 * smoothstep(1.08, 1.03, y))
    return lined_sheet("bodice", "sole", grid).bound(on_trunk)


def on_hips(points: Array) -> Weights:
    left = smoothstep(-0.08, 0.08, points[:, 0])
    legs = {"leftUpperLeg": left, "rightUpperLeg": 1 - left}
    return blend(on_trunk(points), legs, 0.6 * smoothstep(0.93, 0.7, points[:, 1]))


def skirt() -> Mesh:
    around, down = full_turn(PLEATS * 4), steps(7)[:, None]
    pleat = array([0.6, -1, -0.2, 0.4])[np.arange(len(around)) % 4]
    grid = bell_points(around, mix(1.04, 0.735, down), 0.009 * pleat * down - 0.002)
    return lined_sheet("skirt", "linen", grid).bound(on_hips)


def coat_points(across: Array, down: Array) -> Array:
    """Her left coat tail, from its front edge to the vent at the back, and from the waist to the hem."""
    (hem,) = lookup([(0, 0.71), (0.3, 0.645), (0.6, 0.555), (0.85, 0.49), (1, 0.455)], across)
    around = mix(0.42 + 0.5 * down**1.2, np.pi - 0.01 - 0.2 * down**2, across)
    folds = 0.5 - 0.5 * np.cos(across * np.pi * 7)
    return bell_points(around, mix(1.05, hem, down), 0.006 + 0.012 * down + 0.036 * folds * down**1.6)


LEFT_COAT_BONES = [
    numbered_chain(f"leftCoat{name}", "hips", coat_points(array(across), steps(4, 0.3, 1)))
    for name, across in (("Side", 0.2), ("Back", 0.8))
]


def coat_tails() -> Mesh:
    def weights(points: Array) -> Weights:
        side, back = (along(bones[:-1], 0.05, first="hips")(points) for bones in LEFT_COAT_BONES)
        swinging = blend(side, back, smoothstep(1.3, 2.6, np.arctan2(points[:, 0], points[:, 2])))
        return blend(swinging, on_trunk(points), smoothstep(0.95, 1, points[:, 1]))

    return lined_sheet("coat", "lining", coat_points(steps(36), steps(13)[:, None])).bound(weights).paired()
