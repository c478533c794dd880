"""Format layers as SVG groups, which the page's style sheet colours by their roles."""

from collections.abc import Iterable

import numpy as np

from clew.formats.svg import layer_elements
from clew.render.colors import as_hex
from clew.render.scene.layers import Layer, Scene, color_of
from clew.render.theme import PAPER


def group(name: str, layer: Layer) -> str:
    color = as_hex(color_of(layer, PAPER)) if name == "key" else "currentColor"
    return f'<g class="{name}">{"".join(layer_elements(layer, color))}</g>'


def groups(layers: Iterable[Layer], scale: float = 1) -> str:
    return "".join(group(layer.role, layer.placed(scale, np.zeros(2))) for layer in layers)


def drawing(scene: Scene, below: str = "") -> dict[str, object]:
    return {"size": (scene.width, scene.height), "svg": below + groups(scene.layers)}
