"""The idle clip, and the springs that trail behind it."""

from dataclasses import dataclass

import numpy as np

from .garments import LEFT_COAT_BONES
from .hair import LEFT_LOCK_BONES, PONYTAIL_BONES, RIGHT_LOCK_BONES
from .maths import Array, array, stack, steps
from .skeleton import HUMANOID, JOINTS, Bone, mirrored

DURATION = 8.0
TIMES = steps(65, 0, DURATION)

# Seconds, and how far the eyes are closed.
BLINK = array([(0, 0), (0.08, 1), (0.13, 1), (0.26, 0)])
BLINKS = np.vstack([(0, 0), BLINK + (2.3, 0), BLINK + (6.4, 0), (DURATION, 0)])


@dataclass(frozen=True)
class Collider:
    """A capsule between two points of the rest pose."""

    bone: str
    start: tuple[float, float, float]
    end: tuple[float, float, float]
    radius: float


@dataclass(frozen=True)
class Spring:
    bones: list[Bone]
    stiffness: float
    drag: float
    radius: float
    colliders: str


COLLIDERS = {
    "upper body": [
        Collider("head", (0, 1.53, -0.01), (0, 1.47, 0), 0.066),
        Collider("chest", (-0.11, 1.28, -0.015), (0.11, 1.28, -0.015), 0.062),
        Collider("chest", (0, 1.26, -0.01), (0, 1.05, -0.01), 0.095),
    ],
    "legs": [
        Collider("leftUpperLeg", (0.06, 0.88, -0.01), (0.07, 0.55, -0.02), 0.095),
        Collider("rightUpperLeg", (-0.06, 0.88, -0.01), (-0.07, 0.55, -0.02), 0.095),
    ],
}
SPRINGS = [
    Spring(PONYTAIL_BONES, 1.6, 0.45, 0.035, "upper body"),
    *(Spring(bones, 1.6, 0.5, 0.008, "upper body") for bones in (LEFT_LOCK_BONES, RIGHT_LOCK_BONES)),
    *(Spring(bones, 2.2, 0.55, 0.02, "legs") for left in LEFT_COAT_BONES for bones in (left, mirrored(left))),
]
BONES = HUMANOID + [bone for spring in SPRINGS for bone in spring.bones]


def wave(cycles: int, delay: float = 0) -> Array:
    """Whole cycles that start from 0, so that the clip loops and begins in the rest pose."""
    return array(np.sin(2 * np.pi * cycles * TIMES / DURATION - delay) + np.sin(delay))


def idle() -> tuple[dict[str, Array], Array]:
    """Each moving bone's turn at TIMES, as degrees about X, Y and Z; and the position of the hips."""
    sway, breath = wave(1), wave(2)
    shift, tilt = 0.012 * sway, 1.6 * sway
    # The legs lean back against the hips, which keeps the feet planted.
    lean = -np.degrees(shift / (JOINTS["hips"][1] - JOINTS["leftFoot"][1]))
    turns = {
        "hips": stack(0, 0, tilt),
        "spine": stack(0.4 * breath, 1.2 * sway, -1.5 * tilt),
        "chest": stack(-1.1 * breath, wave(1, 0.5), -0.4 * tilt),
        "neck": stack(0.5 * breath, 2 * wave(1, 0.4), 0.5 * tilt),
        "head": stack(wave(2, 0.8), 5 * wave(1, 0.4), 1.8 * wave(1, 0.7)),
    }
    for side, sign in (("left", 1), ("right", -1)):
        turns[f"{side}Shoulder"] = stack(0, 0, sign * 0.8 * breath)
        turns[f"{side}UpperArm"] = stack(sign * wave(1, 0.6), 0, 1.6 * sway - sign * 0.3 * breath)
        turns[f"{side}LowerArm"] = stack(-1.4 * wave(2, 0.7), 0, 0)
        turns[f"{side}Hand"] = stack(0, 0, sign * 2 * wave(2, 1))
        turns[f"{side}UpperLeg"] = stack(0, 0, lean - tilt)
        turns[f"{side}Foot"] = stack(0, 0, -lean)
    return turns, JOINTS["hips"] + stack(shift, 0, 0)
