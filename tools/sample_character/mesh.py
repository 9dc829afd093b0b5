"""Skinned triangle meshes, made from grids of points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from .maths import MIRROR, Array, Indices, array, dot, length, progress, stack, steps, unit

Weights = dict[str, Array]
Skinning = Callable[[Array], Weights]


@dataclass(frozen=True)
class Mesh:
    points: Array
    normals: Array
    uvs: Array
    triangles: Indices
    line_widths: Array  # Scales the outline, from 0 to 1.
    weights: Weights = field(default_factory=dict)
    blink: Array | None = None  # How far each point moves as the eyes close.

    def bound(self, to: str | Skinning) -> "Mesh":
        """Follows one bone, or the weights that a function gives for the points."""
        return replace(self, weights={to: np.ones(len(self.points))} if isinstance(to, str) else to(self.points))

    def lined(self, widths: ArrayLike) -> "Mesh":
        return replace(self, line_widths=self.line_widths * array(widths))

    def placed(self, origin: ArrayLike, axes: Array = np.eye(3), scale: float = 1) -> "Mesh":
        blink = None if self.blink is None else self.blink @ axes * scale
        points = self.points @ axes * scale + array(origin)
        return replace(self, points=points, normals=self.normals @ axes, blink=blink)

    def mirrored(self) -> "Mesh":
        """Her right side, from her left."""
        return replace(
            self,
            points=self.points * MIRROR,
            normals=self.normals * MIRROR,
            triangles=self.triangles[:, ::-1],
            weights={bone.replace("left", "right"): weight for bone, weight in self.weights.items()},
            blink=None if self.blink is None else self.blink * MIRROR,
        )

    def paired(self) -> "Mesh":
        return merge([self, self.mirrored()])


def merge(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0] + [len(mesh.points) for mesh in meshes])
    bones = sorted({bone for mesh in meshes for bone in mesh.weights})
    blinks = [np.zeros_like(mesh.points) if mesh.blink is None else mesh.blink for mesh in meshes]
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uvs for mesh in meshes]),
        np.concatenate([mesh.triangles + start for mesh, start in zip(meshes, starts)]),
        np.concatenate([mesh.line_widths for mesh in meshes]),
        {bone: np.concatenate([m.weights.get(bone, np.zeros(len(m.points))) for m in meshes]) for bone in bones},
        np.concatenate(blinks) if any(mesh.blink is not None for mesh in meshes) else None,
    )


def face_normals(points: Array, triangles: Indices) -> Array:
    """Each as long as twice its triangle's area."""
    a, b, c = points[triangles.T]
    return array(np.cross(b - a, c - a))


def smooth_normals(points: Array, triangles: Indices) -> Array:
    """Points at one place share a normal, or the outline would split along seams."""
    _, place = np.unique(np.round(points * 1e6).astype(np.int64), axis=0, return_inverse=True)
    place = place.ravel()
    sums = np.zeros_like(points)
    np.add.at(sums, place[triangles], unit(face_normals(points, triangles))[:, None])
    return unit(sums[place])


def grid_uvs(grid: Array) -> Array:
    return stack(steps(grid.shape[1]), progress(grid)[:, None])


def surface(grid: Array, uvs: Array | None = None, facing: ArrayLike | None = None) -> Mesh:
    """Rows of points, joined. It faces away from its own centre, unless `facing` gives a direction."""
    rows, columns, _ = grid.shape
    points = grid.reshape(-1, 3)
    index = np.arange(rows * columns).reshape(rows, columns)
    quads = np.stack([index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]], axis=-1)
    # The diagonals mirror about the middle column, so that a symmetric shape shades symmetrically.
    quads[:, columns // 2 :] = np.roll(quads[:, columns // 2 :], 1, axis=-1)
    triangles = quads[..., [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    triangles = triangles[length(face_normals(points, triangles)) > 1e-11]
    outward = points[triangles[:, 0]] - points.mean(axis=0) if facing is None else array(facing)
    if dot(face_normals(points, triangles), outward).sum() < 0:
        triangles = triangles[:, ::-1]
    uvs = grid_uvs(grid) if uvs is None else uvs
    return Mesh(points, smooth_normals(points, triangles), uvs.reshape(-1, 2), triangles, np.ones(len(points)))


def grid_normals(grid: Array) -> Array:
    return surface(grid).normals.reshape(grid.shape)


def walls(grid: Array, thickness: float = 0.003) -> tuple[Mesh, Mesh]:
    """The outside and the lining of a sheet. They meet in a rim whose normals carry the outline round the edge."""
    is_ring = np.allclose(grid[:, 0], grid[:, -1])
    border = [(1, 1), (0, 0) if is_ring else (1, 1), (0, 0)]
    normals = np.pad(grid_normals(grid), border, mode="edge")
    padded = np.pad(grid, border, mode="edge")
    along = unit(np.pad(grid, border, mode="reflect", reflect_type="odd") - padded)
    on_rim = length(along)[..., None] > 0.5
    rim = padded + (along - normals) * thickness / 2
    uvs = np.pad(grid_uvs(grid), border, mode="edge")

    outside = surface(np.where(on_rim, rim, padded), uvs)
    outside = replace(outside, normals=np.where(on_rim, along, normals).reshape(-1, 3))
    return outside, replace(
        outside,
        points=np.where(on_rim, rim, padded - normals * thickness).reshape(-1, 3),
        normals=np.where(on_rim, along, -normals).reshape(-1, 3),
        triangles=outside.triangles[:, ::-1],
    )
