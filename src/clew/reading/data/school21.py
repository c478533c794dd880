"""Read School 21's mazes: a size, a matrix of right walls, and a matrix of bottom walls."""

import re
from functools import partial

from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.errors import ReadError
from clew.reading import wall_bits
from clew.reading.assembly import Marks
from clew.reading.result import Claim, Finding, make_plain_finding
from clew.reading.source import Source

_SIZE = re.compile(rb"\s*(\d{1,5})[ ,;\t]+(\d{1,5})[\s,;]*")
_FIRST_LINES = 12


def find(source: Source) -> list[Finding]:
    for index, (_, line) in enumerate(source.rows[:_FIRST_LINES]):
        if size := _SIZE.fullmatch(line):
            height, width = int(size[1]), int(size[2])
            lines = (line.translate(None, b" ,;\t") for _, line in source.rows[index + 1 :])
            rows = [row for row in lines if len(row) == width and not row.strip(b"01")]
            is_walled = all(row.endswith(b"1") for row in rows[:height])
            has_its_size = len(rows) in (height, width)  # as a table of tiles would
            is_whole = len(rows) == 2 * height > 0 and b"0" not in rows[-1] and b"0" in rows[0]
            if is_walled and (is_whole or (height < len(rows) <= 2 * height and not has_its_size)):
                return [make_plain_finding(partial(_make_claim, rows[:height], rows[height:]))]
            break
    return []


def _make_claim(rights: list[bytes], bottoms: list[bytes]) -> Claim:
    if len(bottoms) < len(rights):
        raise ReadError("its second matrix has fewer rows than the first: is it cut short?")
    is_open = bytes.maketrans(b"01", b"\1\0")
    rows, above = [], bytes(len(rights[0]))
    for right, bottom in zip(rights, bottoms, strict=True):
        east, south = right.translate(is_open), bottom.translate(is_open)
        planes = {EAST: east, SOUTH: south, WEST: b"\0" + east[:-1], NORTH: above}
        rows.append(
            sum(int.from_bytes(plane) << side for side, plane in planes.items()).to_bytes(len(east))
        )
        above = south
    return wall_bits.make_claim(rows, Marks())
