"""Write a map with one character for each tile, as knossos does."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from clew import checks
from clew.core.bits import ABSENT, EAST, NORTH, SOUTH, WEST
from clew.core.cell_size import has_ambiguous_cell_size
from clew.core.ends import START_AND_FINISH, needs_marks
from clew.core.layout import Layout
from clew.core.rng import Rng, derive_seed
from clew.errors import OptionError
from clew.formats.preparing import prepare_drawing
from clew.formats.registry import Writer
from clew.formats.settings import RouteSettings
from clew.render.posts import ARMS, EAST_ARM, NO_CELL, SOUTH_ARM
from clew.render.text import overlays
from clew.render.text.lettering import Lettering, Piece
from clew.render.text.overlays import Overlay
from clew.shapes import Extent

MAX_TILES = 2_000_000_000


class TileSettings(RouteSettings):
    span: int
    wall_thickness: float | None


class GameMapSettings(TileSettings):
    wall: str
    passage: str
    with_start_goal: bool
    start_char: str
    goal_char: str
    seed: int | None


def check_size(extent: Extent, settings: TileSettings, most: int = MAX_TILES) -> None:
    pitch = settings.span + validate_thickness(settings)
    tiles = extent.cells * (1 if extent.of_tiles else pitch**2)
    if extent.of_tiles and settings.wall_thickness:
        raise OptionError(
            "`wall_thickness` does not apply to a maze that is already made of wall and floor tiles"
        )
    if tiles > most:
        raise OptionError(f"the map would have {tiles:,} tiles; the limit is {most:,}")


def write(layout: Layout, settings: GameMapSettings, on_route: str = "+") -> Iterable[str]:
    span, wall, passage = settings.span, settings.wall, settings.passage
    letters = start_char, goal_char = settings.start_char, settings.goal_char
    marks: Overlay = {}
    chosen = layout.of_tiles or bool(layout.gaps) or needs_marks(layout)
    if (
        settings.with_start_goal
        and not (chosen or settings.entrances or layout.is_masked)
        and isinstance(settings.solution, bool)
    ):
        (start, start_tile), (goal, goal_tile) = _pick_random_ends(layout, span, settings.seed)
        layout = layout.with_ends(start, (goal,))
        marks = {start_tile: start_char, goal_tile: goal_char}
    elif settings.seed is not None:
        raise OptionError(
            "`seed` only places the random start and goal of `with_start_goal`, which needs a full "
            "rectangular maze with no start, finish or entrances of its own"
        )
    layout, route = prepare_drawing(layout, settings)
    pitch = (layout.get_pitch(span), layout.get_pitch(span))
    has_buried_gaps = bool(layout.gaps) and not layout.of_tiles and layout.is_masked
    if not marks and (
        settings.with_start_goal or len(route) or has_buried_gaps or needs_marks(layout)
    ):
        marks = overlays.make_end_overlay(layout, pitch, (*letters, START_AND_FINISH[0]))
    used = [
        wall,
        passage,
        *(letters if marks else ()),
        *({*marks.values()} - {*letters}),
        *on_route[: len(route)],
    ]
    if len(set(used)) < len(used):
        raise OptionError(f"each kind of tile needs its own character, not {' '.join(used)}")

    thickness = validate_thickness(settings)
    if thickness == 1 and not (marks or len(route) or layout.of_tiles):
        return _choose_lettering(layout, span, wall, passage, True, True).draw_chunks(layout)
    overlay = overlays.make_route_overlay(layout, route, pitch, on_route) | marks
    lines = overlays.apply_overlay(
        draw_tile_rows(layout, span, wall, passage, has_posts=True), overlay
    )
    if thickness == 1:
        return lines
    return thicken_walls(
        lines, span, thickness, {ord(letter): passage for letter in letters if marks}
    )


def validate_thickness(settings: TileSettings) -> int:
    thickness = settings.wall_thickness or 1
    return checks.check_integer(
        "`wall_thickness`", int(thickness) if thickness % 1 == 0 else thickness, 1, 1000
    )


def thicken_walls(
    lines: Iterable[str], span: int, thickness: int, in_copies: Mapping[int, str]
) -> Iterator[str]:
    """Repeat each row and column of walls. `in_copies` translates what must stand only once."""
    for number, line in enumerate(lines):
        pieces = (line[at : at + span + 1] for at in range(0, len(line), span + 1))
        line = "".join(piece[0].translate(in_copies) * (thickness - 1) + piece for piece in pieces)
        yield from [line.translate(in_copies)] * (thickness - 1) * (number % (span + 1) == 0)
        yield line


def draw_tile_rows(
    layout: Layout, span: int, wall: str, passage: str, solid: bool = True, has_posts: bool = False
) -> Iterator[str]:
    """Yield the map's rows; a tile maze keeps its own. Unless `solid`, absent cells are floor."""
    if not layout.of_tiles:
        return _choose_lettering(layout, span, wall, passage, solid, has_posts).draw_lines(layout)
    grid, letters = layout.grid, passage * ABSENT + wall
    starts = map(grid.get_row_start, range(grid.height))
    rows = (bytes(layout.cells[start : start + grid.width]) for start in starts)
    return (row.decode("latin-1").translate(letters) for row in rows)


def _choose_lettering(
    layout: Layout, span: int, wall: str, passage: str, solid: bool, has_posts: bool
) -> Lettering:
    """Draw posts with no wall only if the maze would otherwise be read as one of larger cells."""
    with_posts = has_posts and has_ambiguous_cell_size(layout.unfold())
    return _make_lettering(span, wall, passage, solid, with_posts)


@lru_cache(16)
def _make_lettering(span: int, wall: str, passage: str, solid: bool, with_posts: bool) -> Lettering:
    def make_piece(first: int, rest: int) -> Piece:
        return lambda post: (
            (wall if post & first or (with_posts and first == ARMS) else passage)
            + (wall if post & rest else passage) * span
        )

    return Lettering(
        make_piece(ARMS, EAST_ARM), make_piece(SOUTH_ARM, NO_CELL * solid), span, solid
    )


def _pick_random_ends(
    layout: Layout, span: int, seed: int | None
) -> list[tuple[int, tuple[int, int]]]:
    """Pick two cells and their tiles in the outer wall, in different rows and columns."""
    grid, pitch = layout.grid, span + 1
    rng = Rng(derive_seed((layout.seed or 0) if seed is None else seed, 0))
    ends: list[tuple[int, tuple[int, int]]] = []
    while len(ends) < 2:
        side, place = rng.below(2), rng.below(grid.width + grid.height)
        if place < grid.width:
            x, y, onward = place, side * (grid.height - 1), EAST
            direction = SOUTH if side else NORTH
        else:
            x, y, onward = side * (grid.width - 1), place - grid.width, SOUTH
            direction = EAST if side else WEST
        cell, along = grid.find_cell((x, y)), 1 + rng.below(pitch)
        if along == pitch and not layout.passages(cell) >> onward & 1:
            continue  # a wall meets the outer wall here
        outward = pitch * (direction in (EAST, SOUTH))
        column, line = (along, outward) if onward == EAST else (outward, along)
        tile = (x * pitch + column, y * pitch + line)
        if not ends or (tile[0] != ends[0][1][0] and tile[1] != ends[0][1][1]):
            ends.append((cell, tile))
    return ends


WRITER = Writer(GameMapSettings, write, check_size)
