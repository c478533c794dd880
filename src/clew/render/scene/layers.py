"""What a scene is made of. A layer has a role, and the scene's theme gives that its colour."""

from typing import NamedTuple

from clew.core.arrays import Array
from clew.render import colors
from clew.render.colors import Color
from clew.render.theme import Role, Theme
from clew.shapes.strokes import Strokes


class Ink(NamedTuple):
    """Strokes with round ends."""

    role: Role
    strokes: Strokes
    width: float

    def placed(self, scale: float, inset: float) -> "Ink":
        return Ink(self.role, self.strokes.placed(scale, inset, inset), self.width * scale)


class Discs(NamedTuple):
    role: Role
    centres: Array
    radius: float

    def placed(self, scale: float, inset: float) -> "Discs":
        return Discs(self.role, self.centres * scale + inset, self.radius * scale)


class Fill(NamedTuple):
    role: Role
    polygons: Array
    level: int = 0  # of heat

    def placed(self, scale: float, inset: float) -> "Fill":
        return self._replace(polygons=self.polygons * scale + inset)


Layer = Ink | Discs | Fill


class Scene(NamedTuple):
    width: float
    height: float
    theme: Theme
    layers: list[Layer]

    def color(self, layer: Layer) -> Color:
        return color_of(layer, self.theme)


def color_of(layer: Layer, theme: Theme) -> Color:
    if isinstance(layer, Fill) and layer.role == "heat":
        return colors.heat(layer.level)
    color: Color = getattr(theme, layer.role)
    return color
