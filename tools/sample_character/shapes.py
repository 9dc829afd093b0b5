"""Grids of points in the shapes that everything is made of."""

import numpy as np
from numpy.typing import ArrayLike

from .maths import Array, array, stack, steps, unit


def circle(sides: int, squareness: float = 2) -> Array:
    """A closed superellipse of (sideways, forward) points, whose seam is at the back."""
    angles = steps(sides + 1, -np.pi, np.pi)
    points = np.round(stack(np.sin(angles), np.cos(angles)), 12)
    return array(np.sign(points) * np.abs(points) ** (2 / squareness))


def tube(path: Array, width: ArrayLike, depth: ArrayLike, facing: ArrayLike, section: Array) -> Array:
    """A section swept along a path: scaled by `depth` toward `facing`, and by `width` across that."""
    ahead = unit(np.gradient(path, axis=0))
    if np.allclose(path[0], path[-1]):
        ahead[0] = ahead[-1] = unit(path[1] - path[-2])
    across = unit(np.cross(array(facing), ahead))
    forward = np.cross(ahead, across) * array(depth)[..., None]
    across = across * array(width)[..., None]
    return array(path[:, None] + across[:, None] * section[:, :1] + forward[:, None] * section[:, 1:])


def capped(grid: Array) -> Array:
    """A tube with both ends closed."""
    first, last = (np.broadcast_to(ring[:-1].mean(axis=0), ring.shape) for ring in (grid[0], grid[-1]))
    return array([first, *grid, last])


def cord(path: Array, radius: ArrayLike, facing: ArrayLike = (0, 0, 1), sides: int = 6) -> Array:
    grid = tube(path, radius, radius, facing, circle(sides))
    return grid if np.allclose(path[0], path[-1]) else capped(grid)


def pebble(radii: ArrayLike, squareness: float = 2, sides: int = 12) -> Array:
    """An ellipsoid at the origin, or with more squareness a rounded box. Its rows run from top to bottom."""
    outline = circle(sides, squareness)
    radius, height = outline[sides // 2 :].T[..., None]
    return stack(outline[:, 0] * radius, height, outline[:, 1] * radius) * array(radii)


def hoop(width: float, height: float, radius: float, squareness: float = 2, sides: int = 16) -> Array:
    """A ring or a buckle's frame at the origin, facing +Z."""
    x, y = circle(sides, squareness).T
    return cord(stack(x * width, y * height, 0), radius)
