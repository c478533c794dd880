"""Write maze-dataset's tokens: the passages, the origin, the target and, if asked, the path."""

from collections.abc import Iterable

from clew.core.grid import check_size as check_cells
from clew.core.layout import Layout
from clew.core.rng import Rng, derive_seed
from clew.errors import OptionError
from clew.formats.preparing import resolve_route
from clew.formats.registry import Writer
from clew.formats.settings import SolutionSettings
from clew.render.text.tokens import format_path, format_question
from clew.shapes import Extent

_MOST_CELLS = 1_000_000
_FOR_SHUFFLING = 1 << 44


class TokenSettings(SolutionSettings):
    shuffle: bool


def check_size(extent: Extent, settings: TokenSettings) -> None:
    check_cells(extent.cells, _MOST_CELLS)


def write(layout: Layout, settings: TokenSettings) -> Iterable[str]:
    if len(layout.finishes) > 1:
        raise OptionError(
            f"token formats allow only one finish, and this maze has {len(layout.finishes)}"
        )
    rng = Rng(derive_seed(layout.seed or 0, _FOR_SHUFFLING)) if settings.shuffle else None
    if len(route := resolve_route(layout, settings.solution)):
        return [f"{format_question(layout, rng)} {format_path(layout.grid, route)}"]
    return [format_question(layout, rng)]


WRITER = Writer(TokenSettings, write, check_size)
