"""Offer the ways to read a table: each number as a cell's wall bits, or each symbol as a tile."""

from clew.errors import ReadError
from clew.reading import tiles, wall_bits
from clew.reading.coding import census
from clew.reading.result import Hints, Offer
from clew.reading.table import Table


def offers(table: Table, hints: Hints) -> list[Offer]:
    counts = {table.names[code]: count for code, count in census(table.rows).items()}
    if not counts:
        raise ReadError("its grid is empty")
    as_bits = (
        wall_bits.offers(table, counts.keys()) if hints.wall is None and len(counts) > 3 else []
    )
    return as_bits or tiles.offers(table, counts, hints)
