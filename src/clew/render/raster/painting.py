"""A scene as pixels, with smooth edges."""

from math import ceil

import numpy as np
from librt.vecs import vec
from PIL import Image, ImageDraw

from clew.core.arrays import Array, view
from clew.render.colors import Color
from clew.render.raster.capsules import coverage
from clew.render.scene.layers import Discs, Fill, Scene


def rasterise(scene: Scene, ground: Image.Image | None = None) -> Image.Image:
    image = ground or Image.new(
        "RGB", (ceil(scene.width), ceil(scene.height)), scene.theme.background
    )
    canvas = ImageDraw.Draw(image)
    for layer in scene.layers:
        color = scene.color(layer)
        if isinstance(layer, Fill):  # walls cover the edges of fills
            for polygon in layer.polygons.reshape(len(layer.polygons), -1).tolist():
                canvas.polygon(polygon, color)
        elif isinstance(layer, Discs):
            _paint(image, np.tile(layer.centres, 2), layer.radius, color)
        else:
            _paint(image, layer.strokes.flattened(0.05), layer.width / 2, color)
    return image


def _paint(image: Image.Image, lines: Array, radius: float, color: Color) -> None:
    if not len(lines):
        return
    points = lines.reshape(-1, 2)
    left, top = (max(int(low), 0) for low in points.min(axis=0) - radius - 1)
    width, height = (int(extent) for extent in points.max(axis=0) + radius + 2 - (left, top))
    covered = coverage(vec[float]((points - (left, top)).ravel()), radius, width, height)
    image.paste(color, (left, top), Image.fromarray(view(covered).reshape(height, width)))
