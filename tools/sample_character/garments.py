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
CAPELET = 0.001 * array([
    [(10, 1350, 30), (20, 1328, 52), (46, 1298, 74), (78, 1268, 94), (106, 1238, 98)],
    [(28, 1360, 16), (74, 1339, 34), (116, 1313, 46), (141, 1272, 57), (152, 1226, 62)],
    [(38, 1368, -12), (90, 1349, -12), (142, 1327, -12), (171, 1280, -12), (192, 1228, -12)],
    [(28, 1370, -40), (76, 1346, -56), (116, 1313, -69), (138, 1256, -84), (148, 1196, -94)],
    [(0, 1371, -50), (0, 1340, -70), (0, 1288, -88), (0, 1212, -100), (0, 1135, -104)],
])

# The bell that the skirt hangs on: height, half-width, and z of the front and the back.
BELL = [
    (0.45, 0.240, 0.150, -0.235),
    (0.60, 0.218, 0.140, -0.195),
    (0.72, 0.197, 0.128, -0.162),
    (0.83, 0.178, 0.110, -0.132),
    (0.93, 0.150, 0.090, -0.104),
    (1.00, 0.119, 0.078, -0.076),
    (1.06, 0.087, 0.066, -0.050),
]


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
