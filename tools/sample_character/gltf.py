"""Writes the character as a binary glTF file, with its textures beside it."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .maths import Array, array, length, stack
from .mesh import Mesh
from .motion import BLINKS, BONES, COLLIDERS, SPRINGS, TIMES, idle
from .skeleton import JOINTS

Json = dict[str, Any]

NODES = {bone.name: index for index, bone in enumerate(BONES)}
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


class Buffer:
    """The binary chunk, and the accessors into it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, values: NDArray[Any], target: int | None = None, **members: Any) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes}
        self.views.append(view if target is None else {**view, "target": target})
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        self.accessors.append({
            "bufferView": len(self.views) - 1,
            "componentType": COMPONENT_TYPES[values.dtype.name],
            "type": ELEMENT_TYPES[values.size // len(values)],
            "count": len(values),
            **members,
        })
        return len(self.accessors) - 1

    def add_floats(self, values: Array, target: int | None = None) -> int:
        # Rounding hides the last bits, in which processors differ; adding 0 does away with -0.
        floats = (np.round(values, 6) + 0.0).astype("<f4").reshape(len(values), -1)
        return self.add(floats, target, min=floats.min(axis=0).tolist(), max=floats.max(axis=0).tolist())

    def add_fractions(self, values: Array, kind: str) -> int:
        return self.add(np.round(values * np.iinfo(kind).max).astype(kind), VERTICES, normalized=True)


def strongest_bones(mesh: Mesh) -> tuple[NDArray[np.uint8], Array]:
    """Four joints for each point, and weights that still add up to 1 as bytes."""
    table = np.zeros((len(mesh.points), len(BONES)))
    for bone, weights in mesh.weights.items():
        table[:, NODES[bone]] = np.round(weights, 6)
    joints = np.argsort(-table, axis=1, kind="stable")[:, :4]
    shares = np.take_along_axis(table, joints, axis=1)
    shares = np.round(255 * shares / shares.sum(axis=1, keepdims=True))
    shares[:, 0] += 255 - shares.sum(axis=1)
    return np.where(shares > 0, joints, 0).astype(np.uint8), shares / 255


def primitive(buffer: Buffer, mesh: Mesh, slot: int) -> Json:
    used, indices = np.unique(mesh.triangles, return_inverse=True)
    joints, weights = strongest_bones(mesh)
    attributes = {
        "POSITION": buffer.add_floats(mesh.points[used], VERTICES),
        "NORMAL": buffer.add_floats(mesh.normals[used], VERTICES),
        "TEXCOORD_0": buffer.add_fractions(np.clip(mesh.uvs[used], 0, 1), "<u2"),
        "COLOR_0": buffer.add_fractions(stack(1, 1, 1, mesh.line_widths[used]), "u1"),
        "JOINTS_0": buffer.add(joints[used], VERTICES),
        "WEIGHTS_0": buffer.add_fractions(weights[used], "u1"),
    }
    triangles = buffer.add(indices.ravel().astype("<u2"), INDICES)
    result = {"attributes": attributes, "indices": triangles, "material": slot}
    if mesh.blink is not None:
        result["targets"] = [{"POSITION": buffer.add_floats(mesh.blink[used], VERTICES)}]
    return result


def rounded(vector: Array) -> list[float]:
    return [round(float(value), 5) + 0.0 for value in vector]


def bone_nodes() -> list[Json]:
    nodes: list[Json] = []
    for bone in BONES:
        offset = bone.position - (BONES[NODES[bone.parent]].position if bone.parent else 0)
        nodes.append({"name": bone.name, "translation": rounded(offset)})
        if bone.parent:
            nodes[NODES[bone.parent]].setdefault("children", []).append(NODES[bone.name])
    return nodes


def skin(buffer: Buffer) -> Json:
    inverses = np.tile(np.eye(4), (len(BONES), 1, 1))
    inverses[:, 3, :3] = [-bone.position for bone in BONES]
    return {"joints": list(NODES.values()), "skeleton": 0, "inverseBindMatrices": buffer.add_floats(inverses)}


def quaternions(degrees: Array) -> Array:
    """From rotation vectors."""
    angle = np.radians(length(degrees))
    return np.column_stack([np.radians(degrees) / 2 * np.sinc(angle / (2 * np.pi))[:, None], np.cos(angle / 2)])


def idle_clip(buffer: Buffer, blinking_node: int) -> Json:
    turns, hips = idle()
    times = buffer.add_floats(TIMES)
    tracks = [(NODES[bone], "rotation", times, quaternions(degrees)) for bone, degrees in turns.items()]
    tracks.append((NODES["hips"], "translation", times, hips))
    tracks.append((blinking_node, "weights", buffer.add_floats(BLINKS[:, 0]), BLINKS[:, 1]))
    return {
        "name": "idle",
        "samplers": [{"input": keys, "output": buffer.add_floats(values)} for _, _, keys, values in tracks],
        "channels": [{"sampler": i, "target": {"node": track[0], "path": track[1]}} for i, track in enumerate(tracks)],
    }


def spring_bones() -> Json:
    colliders: list[Json] = []
    groups: list[Json] = []
    for name, members in COLLIDERS.items():
        groups.append({"name": name, "colliders": [len(colliders) + i for i in range(len(members))]})
        for member in members:
            offset, tail = (rounded(array(end) - JOINTS[member.bone]) for end in (member.start, member.end))
            capsule = {"offset": offset, "tail": tail, "radius": member.radius}
            colliders.append({"node": NODES[member.bone], "shape": {"capsule": capsule}})
    springs: list[Json] = []
    for spring in SPRINGS:
        settings = {"stiffness": spring.stiffness, "dragForce": spring.drag, "hitRadius": spring.radius}
        springs.append({
            "name": spring.bones[0].name.removesuffix("1"),
            "joints": [{"node": NODES[bone.name], **settings} for bone in spring.bones],
            "colliderGroups": [list(COLLIDERS).index(spring.colliders)],
        })
    return {"specVersion": "1.0", "colliders": colliders, "colliderGroups": groups, "springs": springs}


def material(name: str, texture: int) -> Json:
    return {"name": name, "pbrMetallicRoughness": {"baseColorTexture": {"index": texture}, "metallicFactor": 0}}


def chunk(kind: bytes, content: bytes, padding: bytes) -> bytes:
    content += padding * (-len(content) % 4)
    return struct.pack("<I4s", len(content), kind) + content


def write_glb(path: Path, slots: dict[str, Mesh], color_maps: dict[str, str]) -> None:
    buffer = Buffer()
    images = sorted(set(color_maps.values()))
    primitives = [primitive(buffer, mesh, index) for index, mesh in enumerate(slots.values())]
    # All of a mesh's primitives must have the same morphs, so what blinks is a mesh of its own.
    blinking = [p for p in primitives if "targets" in p]
    meshes: list[Json] = [
        {"name": "Body", "primitives": [p for p in primitives if "targets" not in p]},
        {"name": "Features", "primitives": blinking, "extras": {"targetNames": ["blink"]}},
    ]
    document = {
        "asset": {"version": "2.0", "generator": "Toonsmith tools/sample_character"},
        "extensionsUsed": ["VRMC_springBone"],
        "extensions": {"VRMC_springBone": spring_bones()},
        "scene": 0,
        "scenes": [{"name": "Wren", "nodes": [0, len(BONES), len(BONES) + 1]}],
        "nodes": bone_nodes() + [{"name": mesh["name"], "mesh": i, "skin": 0} for i, mesh in enumerate(meshes)],
        "meshes": meshes,
        "skins": [skin(buffer)],
        "animations": [idle_clip(buffer, len(BONES) + 1)],
        "materials": [material(slot, images.index(color_maps[slot])) for slot in slots],
        "images": [{"uri": image} for image in images],
        "samplers": [{"magFilter": 9729, "minFilter": 9987, "wrapS": 33071, "wrapT": 33071}],
        "textures": [{"source": i, "sampler": 0} for i in range(len(images))],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    chunks = chunk(b"JSON", text, b" ") + chunk(b"BIN", bytes(buffer.data), b"\0")
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
