"""A theme gives each role in a drawing its colour."""

from typing import Literal, NamedTuple

from clew.render import colors
from clew.render.colors import Color

Role = Literal["floor", "verge", "heat", "route", "wall", "outline", "stairs", "start", "finish"]


class Theme(NamedTuple):
    """A floor or a verge in the background's colour is left out; so is an outline in the wall's."""

    background: Color
    floor: Color
    verge: Color  # the ground between the walls of two passages, in a weave
    wall: Color
    outline: Color  # the walls that have no cell behind them
    route: Color = colors.ROUTE
    stairs: Color = colors.STAIRS
    start: Color = colors.START
    finish: Color = colors.FINISH


def two_tone(wall: Color, passage: Color = (255, 255, 255)) -> Theme:
    return Theme(passage, passage, colors.mix(passage, wall, 0.22), wall, wall)


PAPER = two_tone((0, 0, 0))
NIGHT = Theme(
    background=(14, 16, 27),
    floor=(34, 39, 66),
    verge=(14, 16, 27),
    wall=(170, 180, 245),
    outline=(214, 220, 255),
    route=(255, 167, 38),
    stairs=(77, 208, 225),
    start=(255, 213, 74),
    finish=(235, 60, 60),
)
