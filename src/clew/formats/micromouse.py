"""Write the two files of micromouse simulators. Their y counts upward, and they hold only walls."""

from collections.abc import Iterable, Iterator

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.ends import list_centre_positions
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.registry import Writer
from clew.options import Settings
from clew.shapes import Extent

_MAZ_SIDES = (16, 32)
_LONGEST_SIDE = 1000
_ORDER = (NORTH, EAST, SOUTH, WEST)


class MouseSettings(Settings):
    pass


def write_maz(layout: Layout, settings: MouseSettings) -> Iterable[bytes]:
    cells = _list_walls(layout)
    return [bytes(sum(wall << bit for bit, wall in enumerate(walls)) for _, _, *walls in cells)]


def write_num(layout: Layout, settings: MouseSettings) -> Iterable[str]:
    return (" ".join(map(str, cell)) for cell in _list_walls(layout))


def _list_walls(layout: Layout) -> Iterator[tuple[int, ...]]:
    """Refuse ends that these files would move, and list each cell's x, y and four walls."""
    width, height = int(layout.grid.width), int(layout.grid.height)
    find_cell, centre = layout.grid.find_cell, list_centre_positions(width, height)
    if layout.of_tiles or layout.is_masked or layout.gaps:
        raise OptionError(
            "a micromouse file needs a full rectangle of cells with thin walls, and no openings in "
            "the outer wall"
        )
    if layout.start != find_cell((0, height - 1)) or {*layout.finishes} != {
        *map(find_cell, centre)
    }:
        places = " and ".join(sorted(f"{x},{y}" for x, y in centre))
        raise OptionError(
            "a micromouse file always leads from the bottom left to the centre: use "
            f"`preset='micromouse'`, or put the `start` at 0,{height - 1} and "
            f"a `finish` at {places}"
        )
    return (
        (x, y, *(~layout.passages(find_cell((x, height - 1 - y))) >> side & 1 for side in _ORDER))
        for x in range(width)
        for y in range(height)
    )


def _check_maz_size(extent: Extent, settings: MouseSettings) -> None:
    if extent.width != extent.height or extent.width not in _MAZ_SIDES:
        raise OptionError(
            "the format maz holds only 16 x 16 or 32 x 32 cells; use the format num for other sizes"
        )


def _check_num_size(extent: Extent, settings: MouseSettings) -> None:
    if not all(3 <= side <= _LONGEST_SIDE for side in (extent.width, extent.height)):
        raise OptionError(f"the format num holds from 3 to {_LONGEST_SIDE:,} cells along a side")


MAZ = Writer(MouseSettings, write_maz, _check_maz_size)
NUM = Writer(MouseSettings, write_num, _check_num_size)
