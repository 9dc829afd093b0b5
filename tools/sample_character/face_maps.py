"""The face's colour, and the packed map that says how shadow crosses it."""

import numpy as np

from .canvas import Canvas
from .head import MAP_SIZE, MAP_TOP, slice_at
from .maths import Array, array, bell, lookup, smoothstep, stack

SKIN = "#ffe9dc"


def face_canvas() -> Canvas:
    return Canvas((512, 512), (-MAP_SIZE / 2, MAP_TOP), (MAP_SIZE / 2, MAP_TOP - MAP_SIZE))


def face_color() -> Array:
    canvas = face_canvas()
    canvas.x = np.abs(canvas.x)
    canvas.wash(SKIN)
    canvas.wash("#ffb0a8", 0.5 * bell(canvas.x - 46, 17) * bell(canvas.y - 55, 9))
    canvas.wash("#f2a794", 0.55 * bell(canvas.x - 47, 18) * bell(canvas.y - 88, 7))
    canvas.wash("#ffbfb0", 0.45 * bell(canvas.x, 5) * bell(canvas.y - 53, 4))
    canvas.fill("#cf8f80", canvas.ellipse(0, 49.6, 1.2, 0.9), 0.8)
    ear_x, ear_y = MAP_SIZE * 0.44, MAP_TOP - MAP_SIZE * 0.06
    canvas.fill("#f7c5b4", canvas.ellipse(ear_x, ear_y, 8, 8.4), blur=0.6)
    canvas.fill("#e09c8c", canvas.ellipse(ear_x - 2.5, ear_y + 1.5, 3.6, 3.4), blur=0.8)
    canvas.fill("#c98577", np.abs(canvas.ellipse(ear_x, ear_y, 8, 8.4)) - 0.4, smoothstep(ear_y + 4, ear_y - 4, canvas.y))
    return canvas.color


def shadow_angles(canvas: Canvas) -> Array:
    """How far a light must swing from straight ahead toward her left, in degrees, to leave each pixel in shade."""
    x, y = canvas.x, canvas.y
    # The edge follows the outline of the cheek, and bends round the brow, nose and lips as it crosses the middle.
    width = np.maximum(slice_at(y)[0], 30)
    (bend,) = lookup([(0, 2), (18, 1), (30, -2), (42, 0), (54, -1), (80, 4), (105, -2), (140, -4), (225, -4)], y)
    across = (x - bend * bell(x, 30)) / width
    (angles,) = lookup([(-1.6, 8), (-1, 22), (-0.75, 48), (-0.4, 72), (0, 90), (0.4, 112), (0.8, 138), (1.6, 172)], across)

    cheek = canvas.convex([(-50, 66), (-33, 43), (-20, 65)])
    angles = np.maximum(angles, np.minimum(90 - 3.2 * cheek, 104) - 30 * smoothstep(0, 4, cheek))
    nose = canvas.convex([(0.3, 47), (0.3, 68), (-5.5, 52)])
    return array(np.minimum(angles, 48 + 12 * np.maximum(nose, -1.5) + 200 * smoothstep(0.5, 3, x)))


def face_shadow_map() -> Array:
    """R and G: where the shadow is overridden, and by what. B: the nose line. A: the threshold."""
    canvas = face_canvas()
    threshold = (1 - np.cos(np.radians(shadow_angles(canvas)))) / 2
    # The hairline is always in shade, so gaps in the fringe read as depth.
    override = canvas.inside(135 - canvas.y) * (np.abs(canvas.x) < 85)
    nose_line = canvas.inside(canvas.stroke([(0, 58), (0, 54), (0, 51)], (0.05, 0.4, 0.3), 4))
    return stack(override, 0, nose_line, threshold)
