"""A sprite sheet of mouths, four across and two down."""

import numpy as np

from .canvas import Canvas
from .maths import Array, array, stack

CELL_SIZE = 40  # In millimetres on the face.
LINE = "#93443f"
LIP = "#f59c94"


def cell() -> Canvas:
    half = CELL_SIZE / 2
    canvas = Canvas((192, 192), (-half, half), (half, -half))
    canvas.wash(LINE)
    return canvas


def closed(heights: list[float], width: float) -> Array:
    """A line through evenly spaced heights, over a hint of the lower lip."""
    canvas = cell()
    line = canvas.stroke(stack(np.linspace(-width, width, len(heights)), heights), (0.3, 0.6, 0.42, 0.6, 0.3), 16)
    lip = canvas.ellipse(0, heights[len(heights) // 2] - 1.6, width * 0.55, 1.9)
    canvas.wash(LIP)
    canvas.fill(LINE, line - 0.15)
    return stack(*np.moveaxis(canvas.color, -1, 0), np.maximum(canvas.inside(line), 0.5 * canvas.inside(lip, 1.2)))


def opened(width: float, above: float, below: float, smile: float, teeth: float) -> Array:
    """Two half-ellipses, with their corners raised by `smile`."""
    canvas = cell()
    canvas.y = canvas.y - smile * (canvas.x / width) ** 2 - (below - above) / 3
    radius = np.hypot(canvas.x / width, canvas.y / np.where(canvas.y > 0, above, below))
    slope = np.hypot(*np.gradient(radius)) / canvas.pixel
    shape = array((radius - 1) / np.maximum(slope, 1e-3))
    within = canvas.inside(shape + 0.55)
    canvas.wash("#9c3a46", within)
    canvas.fill("#f08a8a", canvas.ellipse(0, -below, width * 0.8, below * 0.7), within)
    canvas.fill("#fffaf7", above - teeth - canvas.y, within)
    return stack(*np.moveaxis(canvas.color, -1, 0), canvas.inside(shape))


def mouth_sheet() -> Array:
    smile, level = closed([2, -0.2, -0.9, -0.2, 2], 11), closed([-0.2, 0, 0, 0, -0.2], 7.5)
    pout = closed([-1.6, 0, 0.5, 0, -1.6], 7.5)
    laugh, grin = opened(10.5, 1.4, 9, 1.6, 2.4), opened(11.5, 1, 4, 2.6, 3.6)
    ah, oh, oo = opened(8, 3.5, 8.5, 0, 2.2), opened(5.4, 5.5, 6.5, 0, 0), opened(3.4, 3, 3.4, 0, 0)
    return np.vstack([np.hstack([smile, laugh, grin, level]), np.hstack([ah, oh, oo, pout])])
