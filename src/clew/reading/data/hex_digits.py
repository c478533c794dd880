"""Read a hex digit of wall bits for each cell. The ends, as x,y, and a route may follow."""

import re
from itertools import groupby

from clew.errors import ReadError
from clew.reading import wall_bits
from clew.reading.result import Finding, make_finding
from clew.reading.source import Row, Source
from clew.reading.table import Table

_ROW = re.compile(rb"\s*([0-9a-fA-F]+)\s*")
_POINT = re.compile(rb"\W*(\d{1,9}) ?[,; ] ?(\d{1,9})\W*")
_FIRST_LINES = 40


def find(source: Source) -> list[Finding]:
    first = b"".join(
        row[1] for _, line in source.rows[:_FIRST_LINES] if (row := _ROW.fullmatch(line[:200]))
    )
    if len(set(first)) < 3 or not first.translate(None, b"01234"):
        return []
    runs = [(key, list(run)) for key, run in groupby(source.rows, _classify_row)]
    findings = []
    for (key, run), (_, below) in zip(runs, [*runs[1:], (0, [])], strict=True):
        points = [(int(at[1]), int(at[2])) for _, line in below if (at := _POINT.fullmatch(line))]
        rows = [line.strip() for _, line in run]
        if key > 0 and (len(points) == 2 or (len(rows) > 1 and len(set(b"".join(rows))) > 6)):
            ends = [(points[0], points[1])] if len(points) == 2 else []
            table = Table(rows, source.names, [number for number, _ in run], (), ends)
            if offers := wall_bits.make_offers(table, set(b"".join(rows).decode())):
                findings.append(make_finding(offers))
            elif len(set(b"".join(rows))) > 8:
                raise ReadError(
                    f"the hexadecimal digits from {table.name_row(0)} on cannot be read as wall "
                    "bits, because neighbouring cells disagree about their walls"
                )
    return findings


def _classify_row(row: Row) -> int:
    """Return the length of a row of digits, -1 for a point, or 0 for anything else."""
    digits = _ROW.fullmatch(row[1])
    return len(digits[1]) if digits else -bool(_POINT.fullmatch(row[1]))
