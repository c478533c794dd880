"""Textures made by code. The patterns are two cells wide, and tile."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from clew.core.arrays import Array
from clew.render import fonts

_SIDE = 512


def patterns() -> Array:
    """Bricks, flagstones, ceiling panels and the ceiling's lamps, one in each channel."""
    source = np.random.default_rng(1)
    y, x = (np.mgrid[:_SIDE, :_SIDE].astype(np.float32) + 0.5) / _SIDE
    grain = sum(
        _noise(source, cells) * share for cells, share in ((16, 0.09), (64, 0.07), (256, 0.06))
    )
    course = np.floor(y * 20)
    bricks = _blocks(source, x * 9 + course / 2, y * 20, (0.04, 0.09), 9)
    flagstones = _blocks(source, x * 4, y * 4, (0.02, 0.02), 4)
    panels = _blocks(source, x * 2, y * 2, (0.03, 0.03), 2)
    distance = np.hypot(x * 2 % 1 - 0.5, y * 2 % 1 - 0.5)
    lamps = np.clip((0.07 - distance) * 120, 0, 1) + 0.3 * np.exp(-distance * 9)
    channels = [bricks + grain, flagstones + grain, panels + grain / 2, lamps]
    found: Array = np.clip(np.stack(channels, -1) * 255, 0, 255).astype(np.uint8)
    return found


def _blocks(
    source: np.random.Generator, x: Array, y: Array, joint: tuple[float, float], across: int
) -> Array:
    """Stones of unit size in x and y, each with its own shade, bevelled, with dark joints."""
    shades = source.uniform(0.58, 0.86, (int(y.max()) + 1, across))[
        y.astype(int), x.astype(int) % across
    ]
    inside = np.minimum(
        (0.5 - np.abs(x % 1 - 0.5)) / joint[0], (0.5 - np.abs(y % 1 - 0.5)) / joint[1]
    )
    bevel = np.clip(2 - inside, 0, 1) * np.sign(y % 1 - 0.5) * 0.1
    found: Array = 0.16 + (shades + bevel - 0.16) * np.clip((inside - 0.6) * 2.5, 0, 1)
    return found


def _noise(source: np.random.Generator, cells: int) -> Array:
    coarse = np.pad(source.uniform(-1, 1, (cells, cells)).astype(np.float32), 2, "wrap")
    box = (2, 2, cells + 2, cells + 2)
    return np.asarray(Image.fromarray(coarse).resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, box))


def beacon() -> Array:
    """A column of golden light, with an F in it."""
    y, x = np.mgrid[-1 : 1 : _SIDE * 1j, -1 : 1 : _SIDE * 1j]
    disc = np.clip((0.36 - np.hypot(x, y)) * 150, 0, 1)
    glow = np.exp(-((x * 2.6) ** 2)) * 0.75 + np.exp(-((np.hypot(x, y) * 2.2) ** 2)) * 0.5
    colors = np.where(disc[..., None] > 0.5, (235, 60, 60), (255, 214, 110))
    alpha = np.clip(np.maximum(glow * (1 - x * x), disc), 0, 1) * 255
    image = Image.fromarray(np.dstack([colors, alpha]).astype(np.uint8))
    canvas, middle, ring = ImageDraw.Draw(image), _SIDE / 2, _SIDE * 0.185
    canvas.circle((middle, middle), ring, outline="white", width=9)
    canvas.text((middle, middle), "F", "white", ImageFont.truetype(fonts.BOLD, 120), anchor="mm")
    return np.asarray(image)
