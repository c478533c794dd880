"""The two cells that lie farthest apart, exactly, with or without loops.

Each flood bounds how far every cell can be from any other (Takes and Kosters). Floods from a
promising cell and from a central one take turns, until no cell can beat the best pair. A few
floods are enough unless the maze is one great ring.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.errors import OptionError


def with_farthest_ends(layout: Layout, on_edge: bool) -> Layout:
    """Both lie in the start's region. `on_edge`: only cells at an outer wall."""
    steps = _steps_from(layout, layout.start)
    region = vec[i32]([cell for cell in layout.present() if steps[i64(cell)] >= 0])
    allowed = vec[i32]([c for c in region if not on_edge or layout.outer_sides(i64(c))])
    if not len(allowed):
        raise OptionError("no cell at the outer wall can be reached from the start")
    most = vec[i32]([1 << 30] * len(steps))
    least = vec[i32]([0] * len(steps))
    best: i64 = -1
    first = second = source = i64(allowed[0])
    from_centre = False
    while source:
        steps = _steps_from(layout, source)
        far = _largest(allowed, steps)
        reach = steps[far]
        if not from_centre and i64(reach) > best:
            best, first, second = i64(reach), source, far
        centre = source
        least[source] = 1 << 30  # never again
        for entry in region:
            cell = i64(entry)
            most[cell] = min(most[cell], reach + steps[cell])
            least[cell] = max(least[cell], max(reach - steps[cell], steps[cell]))
            if least[cell] < least[centre]:
                centre = cell
        promising = _largest(allowed, most)
        from_centre = not from_centre
        if i64(most[promising]) <= best:
            break
        source = centre if from_centre else promising
    return layout.with_ends(min(first, second), (max(first, second),))


def _steps_from(layout: Layout, cell: i64) -> vec[i32]:
    flood = Flood(layout.grid, layout.cells)
    flood.spread((cell,))
    return flood.steps


def _largest(cells: vec[i32], values: vec[i32]) -> i64:
    found = i64(cells[0])
    for cell in cells:
        if values[i64(cell)] > values[found]:
            found = i64(cell)
    return found
