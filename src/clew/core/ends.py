"""Ends and entrances: where a drawing without marks has them, and where to open them."""

from mypy_extensions import i64

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.layout import Gap, Layout, usual_ends


def implied_ends(layout: Layout, openings: list[int]) -> tuple[int, int]:
    """The first and last opening; one alone replaces the nearer corner; else the corners."""
    start, finish = usual_ends(layout.grid, layout.cells)
    if len(openings) >= 2:
        return min(openings), max(openings)
    if len(openings) == 1:
        gap, estimate = openings[0], layout.grid.estimate
        return (start, gap) if estimate(gap, finish) < estimate(gap, start) else (gap, finish)
    return start, finish


def needs_marks(layout: Layout) -> bool:
    """Whether a reader would take other cells for the ends, were they not marked."""
    start, finish = implied_ends(layout, [cell for cell, _ in layout.gaps])
    return len(layout.gaps) > 2 or start != layout.start or (finish,) != layout.finishes


def with_entrances(layout: Layout) -> Layout:
    """Open the outer wall at each end that stands beside it."""
    if layout.of_tiles:
        return layout
    gaps = list(layout.gaps)
    opened = {cell for cell, _ in gaps}
    if layout.start not in opened:
        gaps += _gap(layout, layout.start, [NORTH, 5, WEST, SOUTH, 4, EAST], gaps)
    for finish in layout.finishes:
        if finish not in opened:
            gaps += _gap(layout, finish, [SOUTH, 4, EAST, NORTH, 5, WEST], gaps)
    return layout.with_gaps(tuple(sorted(gaps)))


def _gap(layout: Layout, cell: i64, preferred: list[int], taken: list[Gap]) -> list[Gap]:
    outer = layout.outer_sides(cell)
    return [(cell, d) for d in preferred if outer >> d & 1 and (cell, d) not in taken][:1]
