"""Read square mazes whose rows follow each other in one line, as in maze-hard's CSV files."""

import re
from functools import partial
from math import isqrt

from clew.errors import ReadError
from clew.reading import table_offers
from clew.reading.result import Finding, Hints, Offer
from clew.reading.source import Source
from clew.reading.table import Table

_FIELD = re.compile(rb'(?:^|[,;"\t])([# .SGo]{25,})(?=$|[,;"\t])')
_REMARK = re.compile(rb"(?i)(?:#+ )?(?=[^#]*+$).*?[a-z]{3}|[-,;=`]+$")  # a title or a header
_FEWEST_WALLS = 4  # stretches of wall; a maze that truly has one row needs no more than two


def find(source: Source) -> list[Finding]:
    found = []
    for number, line in source.rows:
        if tiles := _find_tiles(line):
            found.append(partial(_make_offers, tiles, number, source.names))
        elif not _REMARK.match(line):
            return []
    return [*found]


def _find_tiles(line: bytes) -> bytes:
    tiles = match[1] if b"S" in line and (match := _FIELD.search(line)) else b""
    has_ends = tiles.count(b"S") == tiles.count(b"G") == 1
    return tiles if has_ends and len(re.findall(b"#+", tiles)) >= _FEWEST_WALLS else b""


def _make_offers(tiles: bytes, number: int, names: list[str], hints: Hints) -> list[Offer]:
    side = isqrt(len(tiles))
    if side * side != len(tiles):
        raise ReadError(
            f"line {number} has {len(tiles):,} tiles, which is not a square number: "
            "put back any spaces that were trimmed from its ends, or break it into rows"
        )
    tiles = tiles.replace(b"o", b"." if b"." in tiles else b" ")  # a route that is drawn in
    rows = [tiles[at : at + side] for at in range(0, len(tiles), side)]
    table = Table(rows, names, [number] * side, [])._replace(wall="#")
    return table_offers.make_offers(table, hints)
