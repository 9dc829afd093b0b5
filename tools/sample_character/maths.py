"""Curves and vectors, on arrays whose last axis holds the coordinates."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]  # Of floats; NumPy's stubs lose track of that in arithmetic.
Indices = NDArray[np.signedinteger[Any]]

MIRROR = np.array([-1.0, 1.0, 1.0])


def array(values: ArrayLike) -> Array:
    return np.array(values, dtype=np.float64)


def stack(*coordinates: ArrayLike) -> Array:
    return array(np.stack(np.broadcast_arrays(*coordinates), axis=-1))


def steps(count: int, start: float = 0, stop: float = 1) -> Array:
    return np.linspace(start, stop, count)


def dot(a: Array, b: Array) -> Array:
    return array(np.sum(a * b, axis=-1))


def length(vectors: Array) -> Array:
    return array(np.sqrt(dot(vectors, vectors)))


def unit(vectors: ArrayLike) -> Array:
    return array(array(vectors) / np.maximum(length(array(vectors)), 1e-12)[..., None])


def mix(a: ArrayLike, b: ArrayLike, amount: ArrayLike) -> Array:
    return array(a) + (array(b) - array(a)) * array(amount)


def smoothstep(start: ArrayLike, stop: ArrayLike, x: ArrayLike) -> Array:
    t = np.clip((array(x) - array(start)) / (array(stop) - array(start)), 0, 1)
    return array(t * t * (3 - 2 * t))


def bell(x: ArrayLike, width: ArrayLike) -> Array:
    return array(np.exp(-((array(x) / array(width)) ** 2)))


def curve(knots: ArrayLike, values: ArrayLike, at: ArrayLike) -> Array:
    """A smooth curve through `values` (along their first axis) at the rising `knots`, held level beyond the ends."""
    x, y = array(knots), array(values)
    slopes = np.gradient(y, x, axis=0)
    where = np.clip(array(at), x[0], x[-1])
    i = np.clip(np.searchsorted(x, where) - 1, 0, len(x) - 2)
    shape = np.shape(where) + (1,) * (y.ndim - 1)
    span = np.reshape(x[i + 1] - x[i], shape)
    t = np.reshape(where - x[i], shape) / span
    ease = t * t * (3 - 2 * t)
    return array(y[i] + (y[i + 1] - y[i]) * ease + span * t * (1 - t) * (slopes[i] * (1 - t) - slopes[i + 1] * t))


def spline(points: ArrayLike, count: int) -> Array:
    """`count` samples of a smooth curve, equally many between each two of `points`."""
    return curve(steps(len(array(points))), points, steps(count))


def lookup(table: ArrayLike, at: ArrayLike) -> Array:
    """A table's other columns, interpolated by its first. They become the first axis, ready to unpack."""
    rows = array(table)
    return np.moveaxis(curve(rows[:, 0], rows[:, 1:], at), -1, 0)


def progress(path: Array) -> Array:
    """How far along a path each of its points is, from 0 to 1. Paths side by side are averaged."""
    distances = length(np.diff(path, axis=0)).reshape(len(path) - 1, -1).mean(axis=1)
    return array(np.append(0, np.cumsum(distances)) / distances.sum())


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Turns row vectors by degrees about Z, then X, then Y."""
    cx, cy, cz = np.cos(np.radians([x, y, z]))
    sx, sy, sz = np.sin(np.radians([x, y, z]))
    about_x = array([[1, 0, 0], [0, cx, sx], [0, -sx, cx]])
    about_y = array([[cy, 0, -sy], [0, 1, 0], [sy, 0, cy]])
    about_z = array([[cz, sz, 0], [-sz, cz, 0], [0, 0, 1]])
    return about_z @ about_x @ about_y


def scatter(index: int, salt: int = 0) -> float:
    """An irregular number from -1 to 1 that, unlike a random generator's, is the same in every version of NumPy."""
    return ((index * 37 + salt * 101 + 11) ** 2 * 7919 % 1009) / 504 - 1
