"""Show a maze to a model: the text or picture that it sees, and the maze that this stands for."""

from collections.abc import Mapping
from typing import Any

from librt.vecs import vec
from mypy_extensions import i32

from clew import formats
from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.ends import START_AND_FINISH
from clew.core.layout import Layout
from clew.core.tile_conversion import make_tile_cells
from clew.errors import OptionError
from clew.formats import game_map
from clew.shapes import Extent, make_grid

PICTURE = "png"
_IN_TILES = ("game-map", "csv", "flat")
_WRITTEN_AS = {"flat": "game-map", "wall-tokens": "tokens"}  # whose checks and options they share
_FLAT = {"span": 1, "passage": " "}
_SIDES = (("up", NORTH), ("down", SOUTH), ("left", WEST), ("right", EAST))
_WALL_TOKENS = [
    "_".join(name for name, side in _SIDES if not passages >> side & 1) or "no"
    for passages in range(16)
]
_WALL_TOKENS[0] = "all"
_IS_WALL = bytes(code == ord("#") for code in range(256))


class View:
    """One format and its options. With `follows_tiles`, a maze drawn in tiles counts them."""

    def __init__(
        self, extent: Extent, name: str, options: Mapping[str, Any], follows_tiles: bool
    ) -> None:
        self.name, self._format = name, _WRITTEN_AS.get(name, name)
        if name in _WRITTEN_AS and options:
            raise OptionError(
                f"`{next(iter(options))}` cannot be combined with `maze_format={name!r}`"
            )
        if name == PICTURE:
            options = {
                "style": "blocks" if extent.of_tiles else "lines",
                "entrances": False,
                **options,
            }
        if name in ("tokens", "wall-tokens") and extent.of_tiles:
            raise OptionError(
                f"`maze_format={name!r}` needs walls between cells, and these mazes are made of "
                "wall and floor tiles"
            )
        if name in _IN_TILES and extent.shape.has_seams:
            raise OptionError(f"`maze_format={name!r}` cannot show a maze whose edges wrap round")
        self._options = _FLAT if name == "flat" else options
        formats.check(extent, self._format, self._options)
        is_blocks = name == PICTURE and options["style"] == "blocks"
        self._shows_tiles = follows_tiles and (name in _IN_TILES or is_blocks)

    def make_settings(self, layout: Layout) -> Any:
        return formats.make_writer_settings(layout, self._format, self._options)

    def convert_maze(self, layout: Layout, settings: Any) -> Layout:
        """Return the maze whose steps a model counts, when it is shown this one."""
        if layout.of_tiles or not self._shows_tiles:
            return layout
        if self.name == PICTURE:
            settings = formats.make_writer_settings(layout, "game-map", {"span": 1})
        return _convert_to_tiles(layout, settings)

    def format_text(self, layout: Layout, settings: Any) -> str:
        if self.name == "wall-tokens":
            return _format_wall_tokens(layout)
        if self._shows_tiles:
            settings = settings.replace(with_start_goal=True, wall_thickness=None, seed=None)
        text = "\n".join(formats.load_writer(self._format).write(layout, settings))
        return text.replace("\n", "") if self.name == "flat" else text

    def draw_picture(self, layout: Layout, settings: Any) -> bytes:
        if self._shows_tiles and not settings.solution:  # blocks mark the ends only with a route
            settings = settings.replace(solution=vec[i32]([i32(layout.start)]))
        return b"".join(formats.load_writer(PICTURE).write(layout, settings))


def _convert_to_tiles(layout: Layout, settings: game_map.GameMapSettings) -> Layout:
    letters = {"wall": "#", "passage": ".", "start_char": "S", "goal_char": "G"}
    marked = settings.replace(**letters, with_start_goal=True, solution=vec[i32](), seed=None)
    rows = "\n".join(game_map.write(layout, marked)).split("\n")
    grid, tiles = make_grid("square", len(rows[0]), len(rows)), "".join(rows)

    def find_cells(letter: str) -> tuple[int, ...]:
        found = (n for n, tile in enumerate(tiles) if tile in (letter, START_AND_FINISH[0]))
        return tuple(grid.find_cell((n % grid.width, n // grid.width)) for n in found)

    cells = make_tile_cells(grid, tiles.encode("ascii", "replace").translate(_IS_WALL))
    return Layout(grid, cells, find_cells("S")[0], find_cells("G"), (), True, layout.seed)


def _format_wall_tokens(layout: Layout) -> str:
    """AlphaMaze's form: for each cell its row and column, its walls, and what it holds."""
    grid, held = layout.grid, dict.fromkeys(layout.finishes, "target") | {layout.start: "origin"}

    def format_cell(x: int, y: int) -> str:
        cell = grid.find_cell((x, y))
        walls = _WALL_TOKENS[layout.passages(cell)]
        return f"<|{y}-{x}|><|{walls}_wall|><|{held.get(cell, 'blank')}|>"

    rows = ([format_cell(x, y) for x in range(grid.width)] for y in range(grid.height))
    return "\n".join(map("".join, rows))
