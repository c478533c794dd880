"""A region is the cells that a maze is carved in. The plain one here is a whole grid.

A region knows its size before it takes memory for cells. It pickles with its picture as that was
read, so every worker of a batch carves the same outline.
"""

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import u8

from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.shapes import Extent, check_extent, choose_size, get_wrap

if TYPE_CHECKING:
    from clew.building.pages import Scale
    from clew.plane.figures import Figure


class TooThin(OptionError):
    """An outline needs more cells, or cannot hold a maze at all."""


class Unfilled(OptionError):
    """No path through enough of the cells was found for a labyrinth."""


class Region:
    is_fitted = False  # its cells are cut to a picture, and it chooses its own ends
    scale: "Scale | None" = None  # its real size, if it was made for a page

    def __init__(self, extent: Extent, hidden: "Figure | None" = None) -> None:
        self.extent = extent
        self.hidden = hidden  # the picture that the solution must fill

    @property
    def is_random(self) -> bool:
        """Whether each seed gives other cells."""
        return self.is_fitted or self.extent.shape.is_random

    @property
    def cost(self) -> int:
        """The work of laying one cell for another seed, in the unit of `budget.py`."""
        return 40_000 if self.is_fitted else 2000 if self.is_random else 0

    def lay_cells(self, seed: int) -> tuple[Grid, vec[u8]]:
        """Return the grid, and its blank cells if any are absent."""
        return self.extent.build_grid(seed), vec[u8]()

    def place_ends(self, layout: Layout) -> Layout:
        return layout

    def resize(self, factor: float) -> "Region | None":
        """Return a region with about `factor` times the cells, or None if there is none."""
        shape, levels = self.extent.shape, self.extent.levels
        size = choose_size(shape, self.extent.cells * factor / levels)
        return Region(check_extent(shape.name, *size, levels, get_wrap(shape)))

    def make_fingerprint(self) -> bytes:
        """Return bytes that tell this region from another with the same blank cells."""
        return b"" if self.hidden is None else self.hidden.lines.tobytes()
