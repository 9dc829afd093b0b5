"""The face's colour, and the packed map that says how shadow crosses it."""

import numpy as np

from .canvas import Canvas
from .head import MAP_SIZE, MAP_TOP, slice_at
from .maths import Array, array, bell, lookup, mix, smoothstep, stack

SKIN = "#ffe9dc"

# Across the face from her right edge at -1 to her left at 1: the angle of the light as the shadow's edge passes.
SWEEP = [(-1.6, 8), (-1, 22), (-0.75, 48), (-0.4, 72), (0, 90), (0.4, 112), (0.8, 138), (1.6, 172)]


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
    bowl = canvas.ellipse(ear_x, ear_y, 8, 8.4)
    canvas.fill("#f7c5b4", bowl, blur=0.6)
    canvas.fill("#e09c8c", canvas.ellipse(ear_x - 2.5, ear_y + 1.5, 3.6, 3.4), blur=0.8)
    canvas.fill("#c98577", np.abs(bowl) - 0.4, smoothstep(ear_y + 4, ear_y - 4, canvas.y))
    return canvas.color


def rounded_triangle(canvas: Canvas, corners: list[tuple[float, float]]) -> Array:
    middle_x, middle_y = np.mean(corners, axis=0)
    return mix(canvas.convex(corners), canvas.ellipse(middle_x, middle_y, 11, 9), 0.3)


def shadow_angles(canvas: Canvas) -> Array:
    """How far a light must swing from straight ahead toward her left, in degrees, to leave each pixel in shade."""
    x, y = canvas.x, canvas.y
    # The edge follows the outline of the cheek, and bends round the brow, nose and lips as it crosses the middle.
    width = np.maximum(slice_at(y)[0], 30)
    (bend,) = lookup([(0, 1), (18, 0), (32, -1), (42, 0.5), (54, -0.5), (80, 4), (110, -2), (225, -4)], y)
    (angles,) = lookup(SWEEP, (x - bend * bell(x, 30)) / width)

    # The far cheek keeps a rounded triangle of light, joined on smoothly so that it grows out of the edge.
    cheek = rounded_triangle(canvas, [(-50, 65), (-32, 41), (-17, 63)])
    angles = 3 * np.logaddexp(angles / 3, (86 - 2.6 * cheek) / 3)
    nose = canvas.convex([(0.3, 47.5), (0.3, 63), (-4.4, 52)])
    return array(np.minimum(angles, 46 + 20 * np.maximum(nose, -0.9) + 200 * smoothstep(0.5, 3, x)))


def face_shadow_map() -> Array:
    """R and G: where the shadow is overridden, and by what. B: the nose line. A: the threshold."""
    canvas = face_canvas()
    threshold = (1 - np.cos(np.radians(shadow_angles(canvas)))) / 2
    # The hairline is always in shade, so gaps in the fringe read as depth.
    override = canvas.inside(135 - canvas.y) * (np.abs(canvas.x) < 85)
    nose_line = canvas.inside(canvas.stroke([(0, 58), (0, 54), (0, 51)], (0.05, 0.4, 0.3), 4))
    return stack(override, 0, nose_line, threshold)
