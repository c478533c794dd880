"""Group rows of text into mazes, by telling blank lines between two mazes from strays in one."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from clew.errors import ReadError
from clew.reading.source import Row, Source

MAX_DRAWINGS = 10_000
_MOST_NOTES = 12
_LONGEST_NOTE = 1 << 22  # a caption lists every hole


def split_runs(rows: list[Row], spacing: int = 1) -> list[list[Row]]:
    """Split the rows into runs whose line numbers follow each other."""
    found: list[list[Row]] = []
    for row in rows:
        if not found or row[0] - found[-1][-1][0] > spacing:
            found.append([])
        found[-1].append(row)
    return found


def join_parts(parts: list[list[Row]], source: Source, slack: int) -> list[list[Row]]:
    """Join the parts that belong together. Their widths may differ by `slack`."""
    check_count(sum(len(part) > 1 for part in parts))
    found: list[list[Row]] = []
    for part in parts:
        between = source.lines[found[-1][-1][0] : part[0][0] - 1] if found else [b"start"]
        if any(line.strip(b" \t,;") for line in between) or _are_two_mazes(found[-1], part, slack):
            found.append(part)
        else:
            found[-1] += part
    return found


def check_count(drawings: int) -> None:
    if drawings > MAX_DRAWINGS:
        raise ReadError(f"it has more than the limit of {MAX_DRAWINGS:,} separate drawings")


def measure_spacing(rows: list[Row]) -> int:
    """Return 2 if a blank line follows every row, and otherwise 1."""
    return 2 if len(rows) > 2 and all(b - a > 1 for (a, _), (b, _) in pairwise(rows)) else 1


def attach_notes(mazes: list[list[Row]], source: Source) -> Iterator[tuple[list[Row], list[str]]]:
    """Yield each maze with the lines above it, and also those below if it is the only maze."""
    for index, maze in enumerate(mazes):
        above = source.lines[mazes[index - 1][-1][0] if index else 0 : maze[0][0] - 1]
        below = source.lines[maze[-1][0] :] if len(mazes) == 1 else []
        lines = [line for line in above if line.strip()][-_MOST_NOTES:]
        lines += [line for line in below if line.strip()][:_MOST_NOTES]
        yield maze, [source.decode(line[:_LONGEST_NOTE]) for line in lines]


def _are_two_mazes(upper: list[Row], lower: list[Row], slack: int) -> bool:
    above, below = [row for _, row in upper[-200:]], [row for _, row in lower[:200]]
    if abs(max(map(len, above)) - max(map(len, below))) > slack:
        return True
    if min(len(above), len(below)) < 2:
        return False
    counts = [Counter(b"".join(row[:400] for row in rows)) for rows in (above, below)]
    main = {code for code, _ in (counts[0] + counts[1]).most_common(2)} | {ord(" ")}
    first, second = ({code for code, n in each.items() if n == 1} - main for each in counts)
    if first and second and (len(first | second) == 2 or first & second):
        return bool(first & second)  # each has its own marks, or they share a pair
    wall = Counter(upper[0][1].strip()).most_common(1)[0][0]
    top, bottom, inner_top, inner_bottom = (
        len(row.strip().replace(bytes([wall]), b"")) <= min(2, len(row) // 3)
        for row in (upper[0][1], lower[-1][1], below[0], above[-1])
    )
    if min(len(above), len(below)) < 3:
        return False
    if top and inner_bottom and inner_top:
        return True
    return not (top and bottom) and len(upper) in (len(lower), len(above[0]))
