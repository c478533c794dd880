"""Infer the start and finish of an unmarked drawing, and open the outer wall beside them."""

from typing import Final

from mypy_extensions import i64

from clew.core.layout import Gap, Layout

START_AND_FINISH: Final = ("&", "23")  # both on one tile: in a game map, and in CSV


def infer_ends(layout: Layout, openings: list[int]) -> tuple[int, int]:
    """Take the first and last opening, or else the corners. A lone one replaces the nearer."""
    start, finish = layout.grid.find_default_ends(layout.cells)
    if len(openings) >= 2:
        return min(openings), max(openings)
    if len(openings) == 1:
        gap, estimate = openings[0], layout.grid.estimate_steps
        return (start, gap) if estimate(gap, finish) < estimate(gap, start) else (gap, finish)
    return start, finish


def list_centre_positions(width: int, height: int) -> list[tuple[int, int]]:
    """List the middle one, two or four cells in reading order: a micromouse's finishes."""
    xs, ys = range((width - 1) // 2, width // 2 + 1), range((height - 1) // 2, height // 2 + 1)
    return [(x, y) for y in ys for x in xs]


def needs_marks(layout: Layout) -> bool:  # inline
    """Whether a reader would take other cells for the ends, were they not marked."""
    if len(layout.gaps) > 2 or len(layout.finishes) != 1 or layout.grid.has_seams:
        return True
    if layout.gaps:
        start, finish = infer_ends(layout, [cell for cell, _ in layout.gaps])
    else:
        start, finish = layout.grid.find_default_ends(layout.cells)
    return start != layout.start or finish != layout.finishes[0]


def with_entrances(layout: Layout) -> Layout:
    """Open the outer wall at each end that stands beside it."""
    if layout.of_tiles or (layout.rule is not None and not layout.rule.has_entrances):
        return layout
    gaps = list(layout.gaps)
    opened = {cell for cell, _ in gaps}
    if layout.start not in opened:
        gaps += _choose_gap(layout, layout.start, True, gaps)
    for finish in layout.finishes:
        if finish not in opened:
            gaps += _choose_gap(layout, finish, False, gaps)
    return layout.with_gaps(tuple(sorted(gaps)))


def _choose_gap(layout: Layout, cell: i64, is_start: bool, taken: list[Gap]) -> list[Gap]:
    whole = layout.with_cells(layout.grid.make_blank_cells()) if layout.has_rock else layout
    outer, preferred = whole.find_outer_sides(cell), layout.grid.rank_entrance_sides(cell, is_start)
    return [(cell, d) for d in preferred if outer >> d & 1 and (cell, d) not in taken][:1]
