"""Read a table in which each symbol is one tile: a wall, floor, an end or part of a route."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from clew import checks
from clew.core.bits import ABSENT
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.tile_conversion import make_tile_cells
from clew.reading import marks, walls
from clew.reading.assembly import Marks, Point, Tiles, build_tile_maze
from clew.reading.notes import apply_notes
from clew.reading.result import BOTH_ENDS, Basis, Claim, Hints, Offer, Reading
from clew.reading.table import Table
from clew.reading.walls import FLOORS

_FLOOR, _WALL, _UNEXPLAINED = range(3)
_IS_WALL = bytes(state >= ABSENT for state in range(256))
_USUAL_ROUTES = ("+", "•")
_PAC_MANS_OTHERS = ("G", "g", "o", "O")  # ghosts and capsules


def make_offers(table: Table, counts: Mapping[str, int], hints: Hints) -> list[Offer]:
    if hints.wall is None:
        choices = [([wall], basis) for wall, basis in walls.list_candidates(table, counts)]
    else:
        choices = [(marks.parse_hint(hints.wall, counts, "input_wall"), Basis.PLAIN)]
    stated: Sequence[tuple[Point, Point] | None] = table.stated_ends
    if not stated or not hints.list_missing(BOTH_ENDS):
        stated = [None]
    return [
        Offer(partial(_make_claim, table, counts, chosen, ends, hints), basis, "".join(chosen))
        for chosen, basis in choices
        for ends in stated
    ]


def _make_claim(
    table: Table,
    counts: Mapping[str, int],
    wall_symbols: list[str],
    stated: tuple[Point, Point] | None,
    hints: Hints,
) -> Claim:
    rest = {symbol: count for symbol, count in counts.items() if symbol not in wall_symbols}
    floors, ends = _choose_floors_and_ends(rest, wall_symbols, hints)
    others = [symbol for symbol in rest if symbol not in floors and not ends.explains(symbol)]
    solid = wall_symbols + [" "] * _is_space_outside(table, rest, wall_symbols)
    others = [symbol for symbol in others if symbol not in solid]
    found = Marks(stated[0], stated[1:]) if stated else marks.locate_marks(table, ends)

    tiles = b"".join(table.rows).translate(_classify_symbols(table, solid))
    reading = build_tile_maze(
        Tiles(tiles, len(table.rows[0]), len(table.rows)), found, is_whole=bool(others)
    )
    reading = apply_notes(table.notes, reading._replace(walls=_name_symbols(wall_symbols)))
    is_marked = found.start is not None and bool(found.finishes)
    if hints.wall is not None:  # all else is floor, but may be meant as an end
        if rare := [symbol for symbol in others if rest[symbol] == 1 and not is_marked]:
            doubt = (
                f"{checks.format_value(rare[0])} is not a known mark (if it marks an end, name it "
                "with `input_start` or `input_finish`)"
            )
            reading = reading._replace(unknown=BOTH_ENDS, doubt=doubt)
        others = []
    elif len(others) == 1 and _is_a_route(table, others[0], rest[others[0]], reading):
        others = []

    def explain(row: int, column: int) -> str:
        symbol = table.names[table.rows[row][column]]
        wall = "".join(wall_symbols) or symbol
        advice = (
            ""
            if is_marked
            else ", and name any start and finish marks with `input_start` and `input_finish`"
        )
        return (
            f"{table.name_row(row)} has {checks.format_value(symbol)}, which is not a known symbol "
            "for a wall, floor, start or finish: list every wall symbol, as in "
            f"`input_wall={wall!r}`{advice}"
        )

    classes = _classify_symbols(table, solid, others)
    return Claim(reading, (row.translate(classes) for row in table.rows), _draw_tiles, explain)


def _choose_floors_and_ends(
    rest: Mapping[str, int], wall_symbols: list[str], hints: Hints
) -> tuple[list[str], marks.EndSymbols]:
    letters = {symbol.upper() for symbol in rest}
    has_pellets = "%" in wall_symbols or (" " in rest and not letters & {"G", "E", "F"})
    is_pac_man = has_pellets and letters >= {"P", "."}
    if is_pac_man and hints.finish_mark is None:
        hints = hints._replace(finish_mark=".")
    hinted = [*marks.parse_hint(hints.start_mark, rest, "input_start")]
    hinted += marks.parse_hint(hints.finish_mark, rest, "input_finish")
    free = {symbol: count for symbol, count in rest.items() if symbol not in hinted}
    main = _choose_main_floor(free)
    floors = [main, *_USUAL_ROUTES, *(FLOORS if main in FLOORS else ())]
    floors += _PAC_MANS_OTHERS * is_pac_man
    spare = {
        symbol: count for symbol, count in rest.items() if symbol in hinted or symbol not in floors
    }
    if rest.get("+") == 1 and [*spare.values()] == [1]:  # too short for a route: the other end
        spare["+"] = 1
    return floors, marks.choose_end_symbols(spare, hints)


def _choose_main_floor(counts: Mapping[str, int]) -> str:
    """Choose a usual floor symbol, or else the commonest, unless that is a route among spaces."""
    usual = [symbol for symbol in (*FLOORS[1:], "0", "1") if symbol in counts]
    main = max(usual, key=counts.__getitem__, default="")
    drawn_over = (*_USUAL_ROUTES, "4", *"3" * ("4" in counts))  # a route, and its finishes
    if main and (
        counts[main] > 1
        or not any(n > 1 or s in " Oo" for s, n in counts.items() if s not in drawn_over)
    ):
        return main
    least = {"O": 1, "o": 1, **dict.fromkeys((*marks.LETTERS, "3"), 5)}
    found = [
        s for s, count in counts.items() if count >= least.get(s, 2) and s not in _USUAL_ROUTES
    ]
    main = max(found, key=counts.__getitem__, default=" ")
    return " " if main not in "Oo" and counts.get(" ", 0) * 4 > counts.get(main, 0) else main


def _is_space_outside(table: Table, rest: Mapping[str, int], wall_symbols: list[str]) -> bool:
    """Tell whether the floor has a symbol, and spaces stand only beyond each row's outer walls."""
    if " " not in rest or not any(s in rest for s in (*FLOORS[1:], "O", "o")):
        return False
    wall = bytes(table.names.index(symbol) for symbol in wall_symbols if symbol)
    for row in table.rows:
        inside = row.strip()
        is_walled = (row[:1] != b" " or inside[:1] in wall) and (
            row[-1:] != b" " or inside[-1:] in wall
        )
        if b" " in inside or not is_walled:
            return False
    return True


def _is_a_route(table: Table, symbol: str, count: int, reading: Reading) -> bool:
    """Tell whether the symbol's tiles make one line from the start to a finish."""
    if count < 3 and symbol not in "Xx*4":  # too short to prove anything
        return False
    layout = reading.layout
    grid, width = layout.grid, layout.grid.width
    off_route = bytearray(
        b"".join(table.rows)
        .translate(_classify_symbols(table, [symbol]))
        .translate(b"\1" + bytes(255))
    )
    for cell in (layout.start, *layout.finishes):
        off_route[grid.get_row(cell) * width + grid.get_column(cell)] = 0
    flood = Flood(grid, make_tile_cells(grid, bytes(off_route)))
    flood.spread((layout.start,))
    steps = max(int(flood.steps[finish]) for finish in layout.finishes)
    unreached = sum(flood.steps[finish] < 0 for finish in layout.finishes)
    return (
        steps > 0 and flood.reached + unreached == off_route.count(0) and count <= 1.3 * steps + 1
    )


def _classify_symbols(
    table: Table, solid: list[str], unexplained: list[str] | None = None
) -> bytes:
    classes = (
        _WALL if name in solid else _UNEXPLAINED if name in (unexplained or ()) else _FLOOR
        for name in table.names
    )
    return bytes(classes).ljust(256)


def _draw_tiles(layout: Layout) -> Iterator[bytes]:
    grid, cells = layout.grid, memoryview(layout.cells)
    for start in map(grid.get_row_start, range(grid.height)):
        yield bytes(cells[start : start + grid.width]).translate(_IS_WALL)


def _name_symbols(symbols: list[str]) -> str:
    return " ".join("space" if symbol == " " else symbol or "none" for symbol in symbols)
