"""Which stairs a player means, and which ones a hint takes."""

from itertools import pairwise

from clew.core.bits import DOWN, UP
from clew.game.session import Session


def list_stairs(session: Session) -> list[int]:
    """List the directions, `UP` before `DOWN`, in which stairs leave the player's cell."""
    layout = session.layout
    if layout.grid.levels == 1:  # on other shapes these numbers are ordinary directions
        return []
    return [way for way in (UP, DOWN) if layout.passages(session.cell) >> way & 1]


def find_hinted_stairs(session: Session) -> dict[int, int]:
    """Return each cell in which the hint takes stairs, with their direction."""
    grid = session.layout.grid
    steps = pairwise([session.cell, *session.hint]) if grid.levels > 1 else ()
    ways = {cell: int(grid.find_direction(cell, other)) for cell, other in steps}
    return {cell: way for cell, way in ways.items() if way in (UP, DOWN)}


def take_stairs(session: Session) -> None:
    """Where stairs lead both ways, follow the hint, or else do not turn back."""
    ways = list_stairs(session)
    onward = [
        way for way in ways if session.layout.grid.step(session.cell, way) != session.came_from
    ]
    if ways:
        session.move(find_hinted_stairs(session).get(session.cell, (onward or ways)[0]))
