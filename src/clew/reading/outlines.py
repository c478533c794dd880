"""Build the cells of a thin-wall maze, and remove those that lie outside its outline."""

from collections.abc import Sequence

from clew.core import tile_conversion
from clew.core.bits import ABSENT
from clew.core.flood import Flood
from clew.core.layout import Gap, Layout
from clew.errors import ReadError
from clew.reading.assembly import Tiles
from clew.shapes import make_grid


def build_lattice(found: Tiles) -> Layout:
    """Make a cell for each odd row and column. Every open side on the border is a gap."""
    grid = make_grid("square", found.width // 2, found.height // 2)
    cells, gaps = tile_conversion.make_lattice_cells(grid, found.walls)
    return _require_cells(Layout(grid, cells, 0, (), tuple(gaps)))


def keep_inside_outline(
    layout: Layout, entrances: Sequence[Gap] = (), holes: Sequence[int] = ()
) -> Layout:
    """Remove the cells that can be reached from outside or a hole without using an entrance."""
    grid, cells = layout.grid, layout.cells[:]
    for cell, direction in entrances:
        grid.set_wall(cells, cell, direction, False)
    outside = [gap[0] for gap in layout.gaps if gap not in entrances]
    tile_conversion.remove_reachable(grid, cells, tuple({*outside, *holes}))
    if any(cells[cell] & ABSENT for cell, _ in entrances):
        raise ReadError("one of its gaps is not in the outer wall")
    return _require_cells(Layout(grid, cells, 0, (), tuple(sorted(entrances))))


def remove_open_ground(layout: Layout) -> Layout:
    """Remove what looks like open ground, since entrances or holes let a flood fill leak in."""
    cells = layout.cells[:]
    gaps = tile_conversion.remove_outside(layout.grid, cells, list(layout.gaps))
    return _require_cells(Layout(layout.grid, cells, 0, (), tuple(sorted(gaps))))


def keep_largest_region(layout: Layout) -> Layout:
    """Keep the largest region inside a closed outline, and treat the smaller ones as holes."""
    inside = keep_inside_outline(layout)
    parts = sorted(Flood(inside.grid, inside.cells).flood_remaining_regions())
    return keep_inside_outline(inside, holes=[cell for _, cell in parts[:-1]])


def _require_cells(layout: Layout) -> Layout:
    if not layout.grid.find_corner_cell(layout.cells, False):
        raise ReadError("its walls do not enclose any cells")
    return layout
