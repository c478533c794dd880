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

    def measure_fit(self, width: float, height: float) -> float:
        """Return the largest scale at which something of this size fits."""
        return min(self.width / width, self.height / height)

    def centre_size(self, width: float, height: float) -> tuple[float, float]:
        """Return the top left corner of something of this size that stands in the middle."""
        return self.middle - width / 2, self.top + (self.height - height) / 2
