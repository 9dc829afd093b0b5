"""The map that makes her sleeves sheer."""

import numpy as np

from .canvas import Canvas
from .maths import Array, stack


def stockings_map() -> Array:
    """R: where there is fabric. G: how sheer it is. B: the weave, which the shader tiles."""
    canvas = Canvas((64, 64), (0, 0), (1, 1))
    weave = 0.5 + 0.5 * np.cos(4 * np.pi * (canvas.u + canvas.v)) * np.cos(4 * np.pi * (canvas.u - canvas.v))
    return stack(1, 0.1, weave)
