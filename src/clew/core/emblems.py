"""Give each of the six keys, and its door, a colour, a symbol and a letter of its own."""

from typing import Final, NamedTuple


class Emblem(NamedTuple):
    name: str
    color: tuple[int, int, int]
    symbol: str
    sign: str  # the symbol as a character

    @property
    def letter(self) -> str:
        """The letter for the key in a text maze. Its door has the capital."""
        return self.name[0]


EMBLEMS: Final = (
    Emblem("blue", (37, 110, 235), "square", "■"),
    Emblem("yellow", (232, 176, 0), "triangle", "▲"),
    Emblem("purple", (156, 70, 220), "diamond", "◆"),
    Emblem("teal", (0, 168, 160), "circle", "●"),
    Emblem("magenta", (232, 60, 160), "star", "★"),
    Emblem("copper", (176, 96, 40), "cross", "✚"),
)
