"""Offer the ways to read a table: each number as a cell's wall bits, or each symbol as a tile."""

from clew.errors import ReadError
from clew.reading import tiles, wall_bits
from clew.reading.character_codes import count_codes
from clew.reading.result import Hints, Offer
from clew.reading.table import Table


def make_offers(table: Table, hints: Hints) -> list[Offer]:
    counts = {table.names[code]: count for code, count in count_codes(table.rows).items()}
    if not counts:
        raise ReadError("its grid is empty")
    as_bits = (
        wall_bits.make_offers(table, counts.keys())
        if hints.wall is None and len(counts) > 3
        else []
    )
    return as_bits or tiles.make_offers(table, counts, hints)
