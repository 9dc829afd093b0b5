"""Hands in fingerless gloves: in millimetres, hanging from the wrist with the thumb forward and the back to +X."""

import numpy as np
from numpy.typing import ArrayLike

from .atlas import lined_sheet, wearing
from .body import arm_rings
from .maths import Array, array, curve, rotation, stack
from .mesh import Mesh, merge
from .shapes import capped, circle, cord, pebble, tube
from .skeleton import JOINTS, on_arm

# The knuckle, the length, and degrees of spread and of curl at each joint, from the index to the little finger.
FINGERS = [
    ((-1, -68, 21), 66, 4, 11),
    ((1, -71, 7), 72, 0, 19),
    ((0, -69, -7), 67, -3, 25),
    ((-2, -64, -20), 55, -9, 27),
]
THUMB = [(-8, -31, 22), (-15, -54, 35), (-18, -69, 39), (-18, -83, 44)]


def on_wrist(mesh: Mesh) -> Mesh:
    return mesh.placed(JOINTS["leftHand"], rotation(0, -22, 0) @ rotation(-10, 0, 31), 0.001).bound(on_arm).paired()


def finger_joints(knuckle: tuple[int, int, int], reach: float, spread: float, curl: float) -> Array:
    joints = [array(knuckle) + (0, 8, 0)]
    for i, share in enumerate((0.52, 0.3, 0.26)):
        joints.append(joints[-1] + array([0, -reach * share, 0]) @ rotation(-spread, 0, -curl * (i + 0.6)))
    return array(joints)


def digits(panel: str, profile: ArrayLike) -> list[Mesh]:
    """A tube along each finger and the thumb. The profile pairs distances along it with shares of its radius."""
    at, girth = array(profile).T
    meshes = []
    for joints, radius in [(finger_joints(*finger), 7.3) for finger in FINGERS] + [(array(THUMB), 8.4)]:
        path = curve((0, 0.48, 0.76, 1), joints, at)
        meshes.append(wearing(panel, capped(tube(path, radius * girth, radius * girth, (1, 0, 0.2), circle(8)))))
    return meshes


def fingers() -> Mesh:
    profile = [(0.3, 0.92), (0.48, 0.92), (0.62, 0.83), (0.76, 0.78), (0.9, 0.68), (0.97, 0.48), (1, 0.18)]
    return on_wrist(merge(digits("finger", profile)).lined(0.65))


def gloves() -> Mesh:
    y, thickness, width = array([(16, 16, 17), (0, 15, 18), (-14, 14, 23), (-32, 13, 27), (-54, 11, 29.5),
                                 (-66, 9, 29), (-71, 5, 26)]).T
    palm = tube(stack(0, y, 0), width, thickness, (1, 0, 0), circle(16, 2.6))
    palm[..., 0] -= 0.004 * palm[..., 2] ** 2
    palm[..., 1] += 0.008 * (palm[..., 2] - 6) ** 2 * np.clip(-y / 70, 0, 1)[:, None]
    ball = cord(array([(-2, -8, 3), (-5, -20, 14), THUMB[0], (-11, -41, 29)]), (9, 13, 12, 8), (1, 0, 0), 10)
    stalls = digits("leather", [(0, 0.95), (0.15, 1.13), (0.36, 1.08)])
    hand = on_wrist(merge([wearing("leather", capped(palm)), wearing("leather", ball), *stalls]).lined(0.7))
    at, radius = array([(1.68, 0.03), (1.77, 0.0255), (1.88, 0.022), (1.99, 0.0205)]).T
    return merge([hand, lined_sheet("gauntlet", "sole", arm_rings(at, radius)).bound(on_arm).paired()])


def glove_studs() -> Mesh:
    return on_wrist(wearing("gold", pebble((3, 12, 9), 1.3, 8)).placed((13, -38, 0)).lined(0.5))
