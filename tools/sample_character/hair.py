"""The hair: closed clumps over a rounded hull, and a ponytail. In the head's millimetres."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from .head import MILLIMETRE, ORIGIN, on_head
from .maths import Array, array, curve, dot, lookup, mix, progress, scatter, smoothstep, spline, stack, steps, unit
from .mesh import Mesh, merge, surface
from .shapes import tube
from .skeleton import along, mirrored, numbered_chain

CENTRE = array([0, 125, -6])

# The hair's maps hold patterns side by side: these for the top layer, then darker ones for what lies under it.
TOP_STRIPES, STRIPES = 6, 8

# A clump's section: a low ridge on top, and a keel below.
SECTION = array([(-1, 0), (-0.55, 0.72), (0, 1), (0.55, 0.72), (1, 0), (0, -0.6), (-1, 0)])

# How wide a clump is, from root to tip.
LEAF = [(0, 0.12), (0.15, 0.55), (0.38, 0.97), (0.56, 1), (0.76, 0.7), (0.9, 0.32), (1, 0)]
BLADE = [(0, 0.15), (0.15, 0.7), (0.35, 1), (0.6, 0.9), (0.8, 0.58), (0.92, 0.27), (1, 0)]
GATHERED = [(0, 0.35), (0.09, 0.33), (0.28, 0.9), (0.55, 1.05), (0.82, 0.6), (1, 0)]

# Half-width, then a route of (degrees round from the front toward her left, degrees down from the crown, lift).
Route = list[tuple[float, float, float]]
FRINGE: list[tuple[float, Route]] = [
    (16, [(26, 3, -3), (14, 44, 7), (3, 78, 9), (-3, 104, 3), (0, 121, -5)]),
    (18, [(8, 3, -3), (-6, 44, 5), (-16, 76, 6), (-22, 99, 2), (-22, 120, -5)]),
    (18, [(-14, 3, -3), (-24, 44, 6), (-34, 76, 8), (-40, 99, 4), (-41, 120, -4)]),
    (18, [(-40, 3, -3), (-44, 48, 4), (-52, 84, 5), (-56, 112, 0), (-51, 130, -5)]),
    (13, [(28, 14, -4), (23, 46, 1), (19, 76, 3), (17, 98, 0), (17, 117, -5)]),
    (16, [(36, 3, -3), (33, 44, 7), (35, 74, 9), (39, 98, 5), (42, 121, -3)]),
    (18, [(56, 3, -3), (50, 48, 4), (53, 84, 5), (57, 112, 0), (52, 130, -5)]),
    (4.5, [(12, 30, 0), (-2, 54, 9), (-11, 82, 10), (-14, 103, 4), (-11, 118, -3)]),
    (5, [(30, 30, -2), (27, 56, 2), (27, 80, 4), (29, 97, 2), (33, 111, -3)]),
    (5, [(-24, 26, 0), (-38, 52, 10), (-49, 80, 12), (-58, 102, 12), (-68, 119, 17)]),
    (11, [(0, 30, -5), (-16, 56, -1), (-27, 80, 0), (-31, 94, -2), (-33, 107, -5)]),
]
SIDE_LOCKS: list[tuple[float, Route]] = [
    (16, [(70, 3, -3), (68, 56, 6), (70, 104, 8), (69, 140, 6), (60, 168, -2), (51, 190, 0), (52, 210, 13)]),
    (11, [(58, 30, -4), (61, 66, 0), (63, 102, 0), (63, 132, -5), (59, 150, -8), (49, 167, -15)]),
    (20, [(92, 3, -3), (88, 44, 4), (87, 78, 8), (86, 104, 10), (86, 128, 12), (86, 156, 21)]),
    (15, [(100, 30, -5), (98, 60, 0), (97, 86, 2), (97, 106, 1), (101, 126, 0)]),
]

PONYTAIL = spline([(0, 168, -72), (0, 195, -114), (0, 180, -157), (3, 110, -176), (16, 14, -164), (22, -96, -146),
                   (6, -200, -148), (-22, -300, -172)], 71)
GIRTH = [(0, 18), (0.08, 12), (0.19, 28), (0.36, 40), (0.58, 37), (0.8, 26), (1, 10)]
TIE = PONYTAIL[8]


def hull(around: ArrayLike, down: ArrayLike, lift: ArrayLike) -> Array:
    """A dome that, past 90 degrees down, hangs and draws in toward the neck, most of all at the back."""
    turn, drop, out = np.radians(array(around)), np.radians(array(down)), array(lift)
    above, below = np.minimum(drop, np.pi / 2), np.maximum(drop - np.pi / 2, 0)
    radius = np.sin(above) - (0.15 + 0.13 * np.minimum(np.cos(turn), 0) ** 2) * smoothstep(0.1, 1.6, below)
    height = (100 + out) * np.cos(above) - 88 * below
    return CENTRE + stack((93 + out) * radius * np.sin(turn), height, (98 + out) * radius * np.cos(turn))


def away_from_head(points: Array) -> Array:
    offset = points - CENTRE
    offset[..., 1] *= np.where(offset[..., 1] < 0, 0.3, 1)
    return unit(offset)


def clump(path: Array, facing: Array, width: Array, v: Array, stripe: int, depth: float, wrap: float = 95) -> Mesh:
    """A lock along a path, curved across its width as if lying on a ball of radius `wrap`."""
    grid = tube(path, width, width * depth, facing, SECTION)
    grid = grid - facing[:, None] * ((width[:, None] * SECTION[:, 0]) ** 2 / (2 * wrap))[..., None]
    mesh = surface(grid, stack((stripe + 0.5 + 0.47 * SECTION[:, 0]) / STRIPES, v[:, None]))
    # Lines fade toward the roots, where many clumps meet.
    return mesh.lined(np.repeat(smoothstep(0.05, 0.45, progress(path)), len(SECTION)))


def softened(mesh: Mesh, outward: Array) -> Mesh:
    """Shades as one mass. Undersides keep their normals, or their outline would be pushed through the top."""
    amount = 0.8 * smoothstep(-0.3, 0.8, dot(mesh.normals, outward))
    return replace(mesh, normals=unit(mix(mesh.normals, outward, amount[:, None])))


def hull_clump(width: float, route: Route, stripe: int, outline: ArrayLike = LEAF, rows: int = 18) -> Mesh:
    dense = spline(route, 60)
    t = steps(rows) ** 0.85
    around, down, lift = curve(progress(hull(*dense.T)), dense, t).T
    path = hull(around, down, lift)
    # Below the eyes, locks in front of the ears turn forward, or they would be seen edge on.
    forward = smoothstep(105, 165, down) * smoothstep(100, 75, np.abs(around))
    facing = unit(away_from_head(path) + stack(0, 0, 0.7 * forward))
    # v goes by latitude, so that a highlight painted across it rings the head.
    mesh = clump(path, facing, width * lookup(outline, t)[0], np.minimum(down / 200, 1), stripe, depth=0.33)
    return softened(mesh, away_from_head(mesh.points))


def scalp() -> Mesh:
    """Fills the gaps between clumps."""
    around = steps(33, -180, 180)
    (hairline,) = lookup([(0, 62), (35, 66), (50, 98), (75, 110), (98, 110), (118, 145), (180, 152)], np.abs(around))
    down = steps(11)[:, None] * hairline
    grid = hull(around, down, -4 - 9 * smoothstep(0.8, 1, steps(11))[:, None])
    return surface(grid, stack(0.99 + 0 * down, down / 200)).lined(0)


def back_hair() -> list[Mesh]:
    """Two layers: a long one that flicks out above the collar, and a shorter one over its partings."""
    clumps = []
    for i, around in enumerate(steps(9, 112, 248)):
        sway, end = 6 * scatter(i) - 9 * np.sin(np.radians(around)), 185 + 6 * scatter(i, 1)
        route = [(around, 50, -4), (around, 90, 0), (around, 130, 3), (around + sway / 3, end - 22, 5),
                 (around + sway, end, 23 + 5 * scatter(i, 2))]
        clumps.append(hull_clump(21, route, TOP_STRIPES + i % 2, rows=14))
    for i, around in enumerate(steps(8, 109, 251)):
        sway, end = 8 * scatter(i, 3), 160 + 8 * scatter(i, 4)
        route = [(around, 2, -3), (around, 46, 4), (around, 92, 8), (around + sway / 3, end - 26, 14),
                 (around + sway, end, 15 + 7 * scatter(i, 5))]
        clumps.append(hull_clump(24, route, i % TOP_STRIPES))
    return clumps


def braid() -> Mesh:
    """Runs from her left temple back to the ponytail: short, plump locks that cross from either side in turn."""
    route = array([(62, 80, 3), (93, 84, 13), (130, 78, 13), (170, 60, 10)])
    links, t = 12, steps(7)
    locks = []
    for i in range(links):
        around, down, lift = curve(steps(4), route, (i + 3 * t) / (links + 2)).T
        path = hull(around, down + (-1) ** i * mix(6.5, -3, t), lift + 6.5 * np.sin(np.pi * t**0.8) - 3)
        width = 8 * np.sin(np.pi * t) ** 0.6
        locks.append(clump(path, away_from_head(path), width, mix(0.48, 0.76, np.sin(np.pi * t) ** 2), 1, depth=0.6))
    return replace(merge(locks), line_widths=np.full(links * len(t) * len(SECTION), 0.8))


def cowlick() -> Mesh:
    path = spline([(10, 218, 16), (8, 236, 22), (-3, 246, 33), (-20, 246, 44), (-34, 236, 50)], 12)
    facing = unit(array([(0.5, 0.2, 0.8)] * len(path)))
    return clump(path, facing, 3.2 * lookup(BLADE, steps(12))[0], steps(12, 0.1, 0.25), 2, depth=0.5).lined(0.7)


def ponytail_lock(stripe: int, turn: float, reach: float, spread: float, flick: float, width: float) -> Mesh:
    """Winds round the ponytail from `turn` radians, at `spread` of its girth, for `reach` of its length."""
    t = steps(23) ** 1.45
    centre = curve(progress(PONYTAIL), PONYTAIL, t * reach)
    behind = np.cross(unit(np.gradient(centre, axis=0)), (1, 0, 0))
    angle = (turn + 1.1 * t * reach)[:, None]
    facing = unit(behind * np.cos(angle) + array([1, 0, 0]) * np.sin(angle))
    radius = lookup(GIRTH, t * reach)[0] * spread + flick * smoothstep(0.6, 1.15, t)
    path = centre + facing * radius[:, None] * (1.3, 1, 0.85)
    mesh = clump(path, facing, width * lookup(GATHERED, t)[0], mix(0.08, 1, t * reach), stripe, depth=0.42, wrap=45)
    return softened(mesh, np.repeat(facing, len(SECTION), axis=0))


def ponytail() -> Mesh:
    locks = []
    for i in range(5):
        locks.append(ponytail_lock(TOP_STRIPES + i % 2, i * np.pi * 2 / 5, 0.94 + 0.06 * scatter(i, 7), 0.5, 10, 23))
    for i in range(9):
        reach, flick = 0.7 + 0.2 * scatter(i, 8), 26 + 14 * scatter(i, 9)
        locks.append(ponytail_lock(i % TOP_STRIPES, i * np.pi * 2 / 9, reach, 0.98, flick, 19))
    return merge(locks)


PONYTAIL_BONES = numbered_chain("ponytail", "head", ORIGIN + PONYTAIL[20::10] * MILLIMETRE)
LOCK_JOINTS = hull(*spline(SIDE_LOCKS[0][1][2:], 4).T)
LEFT_LOCK_BONES = numbered_chain("leftLock", "head", ORIGIN + LOCK_JOINTS * MILLIMETRE)
RIGHT_LOCK_BONES = mirrored(LEFT_LOCK_BONES)


def hair() -> Mesh:
    fringe = [hull_clump(width, route, i % TOP_STRIPES) for i, (width, route) in enumerate(FRINGE)]
    long_lock, *short_locks = (hull_clump(w, route, i, BLADE, 22) for i, (w, route) in enumerate(SIDE_LOCKS))
    return merge([
        on_head(merge([scalp(), *fringe, merge([*short_locks, braid()]).paired(), *back_hair(), cowlick()])),
        on_head(long_lock).bound(along(LEFT_LOCK_BONES[:-1], 0.025, first="head")).paired(),
        on_head(ponytail()).bound(along(PONYTAIL_BONES[:-1], 0.04, first="head")),
    ])
