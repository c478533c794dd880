"""Join the edges of a text drawing whose caption says that it wraps, or is a solid's net."""

from clew.core.bits import ABSENT
from clew.core.layout import Layout
from clew.core.validation import check_layout
from clew.errors import OptionError, ReadError
from clew.reading.text.caption import Caption
from clew.shapes import check_extent


def fold_lattice(flat: Layout, caption: Caption) -> Layout:
    try:
        extent = check_extent(caption.shape, flat.grid.width, flat.grid.height, 1, caption.wrap)
    except OptionError as error:
        raise ReadError(f"the line above the maze is wrong: {error}") from None
    if not extent.shape.has_rows or extent.width != flat.grid.width:
        raise ReadError(
            f"the line above the maze says {caption.shape}, but the drawing does not match that "
            "shape"
        )
    grid, drawn = extent.build_grid(), flat.cells[:]
    cells, seams = grid.make_blank_cells(), {*grid.list_seams()}
    for cell, direction in seams.intersection(flat.gaps):
        drawn[cell] |= 1 << direction
    for hole in caption.holes:
        cells[flat.locate(hole, "hole")] = ABSENT
    for cell in range(grid.size):
        cells[cell] = cells[cell] or drawn[cell]
    start, finish = grid.find_default_ends(cells)
    gaps = tuple(gap for gap in flat.gaps if gap not in seams and not cells[gap[0]] & ABSENT)
    present = Layout(grid, cells, start, (finish,)).list_cells()
    if not len(present):
        raise ReadError("its walls do not enclose any cells")
    check_layout(Layout(grid, cells, int(present[0]), (int(present[0]),), gaps))
    return Layout(grid, cells, start, (finish,), gaps, has_rock=bool(caption.holes))
