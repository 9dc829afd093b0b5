"""The hair's colour and light maps: a stripe for each pattern of clump, with the roots at the top."""

import numpy as np

from .canvas import Canvas, band
from .hair import STRIPES, TOP_STRIPES
from .maths import Array, array, bell, scatter, smoothstep, stack

WIDTH, LENGTH = 32, 320  # Of a stripe, in millimetres.


def stripe_maps(index: int) -> tuple[Array, Array]:
    canvas = Canvas((64, 512), (-WIDTH / 2, 0), (WIDTH / 2, LENGTH))
    x, y = canvas.x, canvas.y
    canvas.wash("#b06a45")
    canvas.wash("#8f4e3a", smoothstep(70, 0, y))
    canvas.wash("#e8ae74", smoothstep(130, 330, y))
    edge = smoothstep(9, 16, np.abs(x))
    canvas.wash("#8f4533", 0.45 * edge)

    # Partings are thin wedges, which also fall into shade before the hair round them does.
    partings = np.zeros_like(x)
    for i, place in enumerate((-6.5, 5.5)):
        middle = 175 + 45 * scatter(index, i)
        taper = np.maximum(1 - ((y - middle) / 95) ** 2, 0)
        partings = partings + canvas.inside(band(x, place + 2.5 * scatter(index, i + 2), 0.9 * taper)) * taper
    canvas.wash("#7f3b2d", 0.6 * partings)

    # The sheen is a row of spindles.
    sheen = np.zeros_like(x)
    for i, place in enumerate((-11, -7, -3, 1, 5, 10)):
        reach = 8 - 0.3 * abs(place) + 4 * scatter(index + i, 4)
        spindle = np.abs(x - place) - 2.6 * (1 - np.abs((y - 94 - 2 * scatter(index + i, 5)) / reach) ** 1.3)
        sheen = np.maximum(sheen, canvas.inside(spindle + 0.3))
    canvas.wash("#d98f5e", 0.4 * bell(y - 96, 20) * (1 - edge))
    canvas.wash("#f2bb8a", 0.3 * sheen)
    buried = smoothstep(290, 220, y) * (index >= TOP_STRIPES)
    canvas.wash("#7f4034", 0.5 * buried)
    return canvas.color, stack(1, 0.5 - 0.1 * edge - 0.15 * partings - 0.15 * buried, sheen * (1 - buried), 0)


def hair_maps() -> tuple[Array, Array]:
    colors, lights = zip(*(stripe_maps(index) for index in range(STRIPES)))
    return array(np.hstack(colors)), array(np.hstack(lights))
