"""Decide which symbols mark the start and the finishes of a maze, and find them in its table."""

from collections.abc import Mapping
from typing import NamedTuple

from clew import checks
from clew.core.ends import START_AND_FINISH
from clew.errors import ReadError
from clew.reading.assembly import Marks
from clew.reading.result import Hints
from clew.reading.table import Table

# A start, and the finishes that go with it. Of those, several may stand in one maze.
_PAIRS = {"S": "GEF", "A": "B", "@": "FGE", "P": "GEF", "2": "3", "START": "GEF", "+": "GEF"}
_FINISHES = (*"GEFBDTX3", "END", "GOAL", "EXIT", "FINISH")
LETTERS = "SGEFABPDTsgefabpdt@"


class EndSymbols(NamedTuple):
    start: str = ""
    finishes: tuple[str, ...] = ()
    are_told_apart: bool = True  # if not, the earlier of the two is the start
    overruled: str = ""  # a start that stands in several places, of which the user has chosen

    def explains(self, symbol: str) -> bool:
        return symbol in (self.start, self.overruled, *self.finishes)


def choose_end_symbols(counts: Mapping[str, int], hints: Hints) -> EndSymbols:
    """Choose among `counts`, which holds the symbols that are neither wall nor floor."""
    for both in set(counts) & set(START_AND_FINISH) if hints.start_mark is None else ():
        if counts[both] == 1 and not counts.keys() & {"S", "2"}:
            return EndSymbols(
                both, (both, *_find_customary_finishes("2" if both.isdigit() else "S", counts))
            )
    named_starts = parse_hint(hints.start_mark, counts, "input_start")
    finishes = parse_hint(hints.finish_mark, counts, "input_finish")
    free = {symbol: count for symbol, count in counts.items() if symbol not in finishes}
    starts = named_starts or [s for key in _PAIRS for s in free if s.upper() == key][:1]
    if starts and (times := sum(counts[symbol] for symbol in starts)) > 1:
        if named_starts or starts[0].upper() == "S":
            if hints.start:
                return EndSymbols(
                    "", tuple(finishes or _find_customary_finishes("S", free)), overruled=starts[0]
                )
            raise ReadError(f"the start {starts[0]} is marked {times} times: give `start` as x,y")
        starts = []
    free = {symbol: count for symbol, count in free.items() if symbol not in starts}
    if starts and not finishes:
        finishes = _find_customary_finishes(starts[0], free)
    if starts and finishes:
        return EndSymbols(starts[0], tuple(finishes))
    singles = [symbol for symbol, count in free.items() if count == 1 and _could_mark(symbol)]
    if len(singles) == 1 and (starts or finishes):
        return EndSymbols((starts or singles)[0], tuple(finishes or singles))
    if starts or finishes:
        return EndSymbols("".join(starts), tuple(finishes))
    if sorted(singles) == ["#", "*"]:  # as reasoning-gym marks them
        return EndSymbols("*", ("#",))
    if len(singles) == 2:
        ranks = [*map(_rank_symbol, singles)]
        first, last = sorted(singles, key=_rank_symbol)
        return EndSymbols(first, (last,), ranks[0] != ranks[1])
    lone = [s for s in free if s.upper() in _FINISHES and (s in singles or s.upper() == "G")]
    return EndSymbols("", tuple(lone) if len(lone) == 1 else ())


def locate_marks(table: Table, ends: EndSymbols) -> Marks:
    starts, finishes = (
        table.find_symbols([ends.start] if ends.start else []),
        table.find_symbols(ends.finishes),
    )
    if not ends.are_told_apart and finishes[0][::-1] < starts[0][::-1]:
        return Marks(finishes[0], starts, ends.finishes[0], ends.start)
    return Marks(next(iter(starts), None), finishes, ends.start, "".join(ends.finishes[:1]))


def parse_hint(hint: str | None, symbols: Mapping[str, int], option: str) -> list[str]:
    """List the symbols in a hint: the whole hint, its comma-separated parts, or its characters."""
    if hint is None:
        return []
    parts = [hint] if hint in symbols else [part.strip() for part in hint.split(",")]
    found = [part for part in parts if part in symbols]
    if not found and not any(
        len(symbol) > 1 and symbol.lstrip("-").isdigit() for symbol in symbols
    ):
        found = [letter for letter in dict.fromkeys(hint) if letter in symbols]
    if not found:
        raise ReadError(
            f"`{option}` is {checks.format_value(hint)}, which does not occur in the maze"
        )
    return found


def _find_customary_finishes(start: str, symbols: Mapping[str, int]) -> list[str]:
    """Return none if their letters differ: of E and G together, one may be an enemy or gold."""
    found = [
        symbol for symbol in symbols if symbol.upper() in tuple(_PAIRS.get(start.upper(), "GEF"))
    ]
    return found if len({symbol.upper() for symbol in found}) == 1 else []


def _could_mark(symbol: str) -> bool:
    """Reject words such as NaN, which stand where a value is missing."""
    return len(symbol) == 1 or symbol.lstrip("-").isdigit() or symbol.upper() in _FINISHES


def _rank_symbol(symbol: str) -> int:
    """A start ranks lower than its finish."""
    return int(symbol) if symbol.lstrip("-").isdecimal() else 10**9 * (symbol.upper() in _FINISHES)
