"""A box is a rectangle on a page, in which text or a maze is laid out."""

from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def inset(self, sides: float = 0, top: float = 0, bottom: float = 0) -> "Box":
        width, height = self.width - 2 * sides, self.height - top - bottom
        return Box(self.left + sides, self.top + top, width, height)
