"""The bones, with VRM's humanoid names, and ways to share points among them. At rest no bone is turned."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .maths import MIRROR, Array, array, dot, smoothstep, unit
from .mesh import Skinning, Weights


@dataclass(frozen=True)
class Bone:
    name: str
    parent: str | None
    position: Array


def chain(parent: str | None, joints: dict[str, Sequence[float]]) -> list[Bone]:
    parents = [parent, *joints]
    return [Bone(name, above, array(position)) for above, (name, position) in zip(parents, joints.items())]


def numbered_chain(name: str, parent: str, path: Array) -> list[Bone]:
    return chain(parent, {f"{name}{i + 1}": list(point) for i, point in enumerate(path)})


def mirrored(bones: Sequence[Bone]) -> list[Bone]:
    return [
        Bone(b.name.replace("left", "right"), b.parent and b.parent.replace("left", "right"), b.position * MIRROR)
        for b in bones
    ]


SPINE = chain(None, {
    "hips": (0, 0.96, 0),
    "spine": (0, 1.06, 0.005),
    "chest": (0, 1.18, 0),
    "neck": (0, 1.36, -0.014),
    "head": (0, 1.44, -0.008),
})
ARM = chain("chest", {
    "leftShoulder": (0.03, 1.32, -0.012),
    "leftUpperArm": (0.118, 1.295, -0.012),
    "leftLowerArm": (0.178, 1.08, -0.024),
    "leftHand": (0.262, 0.882, 0.018),
})
LEG = chain("hips", {
    "leftUpperLeg": (0.07, 0.91, 0),
    "leftLowerLeg": (0.066, 0.51, 0.006),
    "leftFoot": (0.076, 0.105, -0.02),
    "leftToes": (0.09, 0.02, 0.07),
})
HUMANOID = SPINE + ARM + mirrored(ARM) + LEG + mirrored(LEG)
JOINTS = {bone.name: bone.position for bone in HUMANOID}


def blend(a: Weights, b: Weights, amount: Array) -> Weights:
    none = np.zeros_like(amount)
    return {bone: a.get(bone, none) * (1 - amount) + b.get(bone, none) * amount for bone in {**a, **b}}


def along(bones: Sequence[Bone], ease: float, first: str | None = None) -> Skinning:
    """Hands points from bone to bone within `ease` metres of each joint, starting with `first` if that is given."""

    def weights(points: Array) -> Weights:
        whole = np.ones(len(points))
        result: Weights = {first or bones[0].name: whole}
        directions = unit(np.gradient(array([bone.position for bone in bones]), axis=0))
        for bone, direction in list(zip(bones, directions))[0 if first else 1 :]:
            past = smoothstep(-ease, ease, dot(points - bone.position, direction))
            result = blend(result, {bone.name: whole}, past)
        return result

    return weights


on_trunk = along(SPINE[:3], 0.06)
on_neck = along(SPINE[2:], 0.025)
on_arm = along(ARM[1:], 0.03)
on_leg = along(LEG[:3], 0.04, first="hips")
