"""Her figure: the neck, the trunk that the clothes are cut to, the arms and the legs."""

import numpy as np
from numpy.typing import ArrayLike

from .atlas import lined_sheet, wearing
from .maths import Array, array, bell, curve, lookup, smoothstep, stack, steps
from .mesh import Mesh, merge, surface
from .shapes import circle, tube
from .skeleton import JOINTS, on_arm, on_leg, on_neck, on_trunk

# Height, half-width, and z of the front and the back.
TRUNK = [
    (0.86, 0.135, 0.062, -0.075),
    (0.93, 0.138, 0.078, -0.092),
    (1.00, 0.114, 0.074, -0.072),
    (1.07, 0.084, 0.068, -0.050),
    (1.14, 0.094, 0.076, -0.058),
    (1.21, 0.107, 0.080, -0.072),
    (1.27, 0.112, 0.068, -0.076),
    (1.315, 0.11, 0.044, -0.066),
    (1.338, 0.075, 0.030, -0.054),
    (1.358, 0.030, 0.014, -0.042),
]

# Height, x and z of the centre, half-width and half-depth.
LEG = [
    (0.11, 0.076, -0.020, 0.021, 0.027),
    (0.17, 0.075, -0.018, 0.021, 0.025),
    (0.27, 0.074, -0.018, 0.029, 0.034),
    (0.37, 0.073, -0.018, 0.041, 0.047),
    (0.46, 0.067, -0.002, 0.036, 0.04),
    (0.52, 0.066, 0.007, 0.038, 0.043),
    (0.60, 0.067, 0.007, 0.049, 0.054),
    (0.72, 0.070, 0.005, 0.062, 0.067),
    (0.83, 0.071, 0.000, 0.068, 0.073),
    (0.92, 0.066, -0.004, 0.064, 0.070),
]

# From the shoulder at 0 through the elbow at 1 to the wrist at 2: the radius.
ARM = [(0, 0.034), (0.4, 0.031), (0.8, 0.026), (1, 0.0245), (1.25, 0.027), (1.6, 0.0215), (2, 0.0165)]


def trunk_points(around: Array, y: Array, ease: ArrayLike = 0) -> Array:
    """Points `ease` metres off the trunk, by radians round from the front and by height."""
    width, front, back = lookup(TRUNK, y)
    x = (width + array(ease)) * np.sin(around)
    depth = np.sign(np.cos(around)) * np.abs(np.cos(around)) ** 0.85
    # Cloth bridges the bust, so it is one form with a shallow dip.
    bust = bell(y - 1.212, np.where(y > 1.212, 0.056, 0.036)) * (bell(x - 0.05, 0.048) + bell(x + 0.05, 0.048))
    z = (front + back) / 2 + ((front - back) / 2 + array(ease)) * depth + 0.04 * bust * smoothstep(0, 0.6, depth)
    return stack(x, y, z)


def leg_points(around: Array, y: Array, ease: ArrayLike = 0) -> Array:
    x, z, width, depth = lookup(LEG, y)
    return stack(x + (width + array(ease)) * np.sin(around), y, z + (depth + array(ease)) * np.cos(around))


def arm_rings(at: Array, radius: ArrayLike, sides: int = 16) -> Array:
    shoulder, elbow, wrist = (JOINTS[name] for name in ("leftUpperArm", "leftLowerArm", "leftHand"))
    upper, lower = elbow - shoulder, wrist - elbow
    joints = [shoulder - upper, shoulder, elbow - upper / 4, elbow, elbow + lower / 4, wrist, wrist + lower]
    return tube(curve((-1, 0, 0.75, 1, 1.25, 2, 3), joints, at), radius, radius, (0, 0, 1), circle(sides))


def full_turn(sides: int) -> Array:
    return steps(sides + 1, -np.pi, np.pi)


def neck() -> Mesh:
    y = steps(8, 1.47, 1.34)
    (radius,) = lookup([(1.34, 0.036), (1.37, 0.0275), (1.41, 0.0255), (1.47, 0.029)], y)
    grid = tube(stack(0, y, -0.012 + 0.08 * (y - 1.38)), radius, radius * 1.06, (0, 0, 1), circle(16))
    return wearing("neck", grid).bound(on_neck)


def blouse() -> Mesh:
    trunk = trunk_points(full_turn(36), steps(19, 1.358, 1.15)[:, None])
    at, radius = array([(-0.17, 0.004), (-0.12, 0.02), (-0.03, 0.031), (0.15, 0.036), (0.32, 0.039), (0.45, 0.044),
                        (0.55, 0.045), (0.62, 0.04), (0.655, 0.029)]).T
    sleeve = wearing("puff", arm_rings(at, radius, 20))
    cuff = lined_sheet("cuff", "linen", arm_rings(steps(2, 0.64, 0.73), 0.0325))
    uvs = stack(steps(37), (1.358 - trunk[..., 1]) / 0.42)
    return merge([wearing("blouse", surface(trunk, uvs)).bound(on_trunk), merge([sleeve, cuff]).bound(on_arm).paired()])


def sheer_sleeves() -> Mesh:
    at = steps(15, 0.6, 1.95)
    return wearing("skin", arm_rings(at, lookup(ARM, at)[0])).bound(on_arm).paired()


def leggings() -> Mesh:
    return wearing("leggings", leg_points(full_turn(20), steps(16, 0.92, 0.41)[:, None])).bound(on_leg).paired()
