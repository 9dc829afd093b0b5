"""Painting with distance fields: a shape is each pixel's distance from its edge, negative inside."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from .maths import Array, array, dot, length, mix, smoothstep, spline, stack, unit


def rgb(color: str) -> Array:
    return array(list(bytes.fromhex(color[1:]))) / 255


def save_png(pixels: Array, path: Path) -> None:
    Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8)).save(path, compress_level=9)


class Canvas:
    """A picture whose pixels lie at `x` and `y`, in millimetres, between two given corners."""

    def __init__(self, size: tuple[int, int], top_left: tuple[float, float], bottom_right: tuple[float, float]) -> None:
        self.u, self.v = np.meshgrid(*((np.arange(count) + 0.5) / count for count in size))
        self.x = mix(top_left[0], bottom_right[0], self.u)
        self.y = mix(top_left[1], bottom_right[1], self.v)
        self.pixel = float(np.mean(np.abs(array(bottom_right) - array(top_left)) / array(size)))
        self.color: Array = np.zeros((size[1], size[0], 3))

    def inside(self, shape: Array, blur: float = 0) -> Array:
        edge = max(blur, self.pixel * 0.8)
        return smoothstep(edge, -edge, shape)

    def wash(self, color: str, amount: ArrayLike = 1) -> None:
        amounts = np.broadcast_to(array(amount), self.x.shape)
        touched = amounts > 0.002
        self.color[touched] = mix(self.color[touched], rgb(color), amounts[touched][:, None])

    def fill(self, color: str, shape: Array, opacity: ArrayLike = 1, blur: float = 0) -> None:
        self.wash(color, self.inside(shape, blur) * array(opacity))

    def ellipse(self, x: float, y: float, width: float, height: float) -> Array:
        return array((np.hypot((self.x - x) / width, (self.y - y) / height) - 1) * min(width, height))

    def stroke(self, points: ArrayLike, radii: ArrayLike, segments: int = 12) -> Array:
        """A smooth line through points, whose half-width passes through `radii`."""
        path, radius = spline(points, segments + 1), spline(radii, segments + 1)
        pixels, shape = stack(self.x, self.y), np.full(self.x.shape, np.inf)
        for i in range(segments):
            offset, step = pixels - path[i], path[i + 1] - path[i]
            t = np.clip(dot(offset, step) / dot(step, step), 0, 1)
            shape = np.minimum(shape, length(offset - t[..., None] * step) - mix(radius[i], radius[i + 1], t))
        return shape

    def convex(self, corners: ArrayLike) -> Array:
        """A convex polygon, whose corners go anticlockwise if y is up."""
        starts = array(corners)
        sides = zip(starts, unit(np.roll(starts, -1, axis=0) - starts))
        return array(np.max([(self.x - x) * dy - (self.y - y) * dx for (x, y), (dx, dy) in sides], axis=0))


def repeat(x: Array, period: float) -> Array:
    """The signed distance to the nearest multiple of `period`."""
    return (x + period / 2) % period - period / 2


def band(x: ArrayLike, centre: ArrayLike, width: ArrayLike) -> Array:
    return array(np.abs(array(x) - array(centre)) - array(width) / 2)
