"""Which symbol of a table is the wall, and what speaks for that."""

from collections import Counter
from collections.abc import Mapping

from clew.errors import ReadError
from clew.reading import marks
from clew.reading.result import Basis
from clew.reading.table import Table

WALLS = tuple("#█▓▒■⬛🧱%*XxWw")  # the surest first
FLOORS = tuple(" .·_░⬜")

_FRAME = 0.6  # of the border, with three corners
_SURE_FRAME = 0.8


def candidates(table: Table, counts: Mapping[str, int]) -> list[tuple[str, Basis]]:
    frame, is_sure = _frame(table, counts)
    usual = [w for w in WALLS if counts.get(w, 0) > (w.isalpha() or w == "*") and w != frame]
    if frame in WALLS:
        return [(frame, Basis.PLAIN)]
    if usual and not (is_sure and frame not in (*FLOORS, "0")):
        return [(wall, Basis.PLAIN) for wall in usual]
    first, second, *_ = [*_bulk(counts), "", ""]
    if "1" in (first, second) or frame == "1":
        other = second if first == "1" else first
        if frame == "1" and is_sure:
            return [("1", Basis.PLAIN)]
        if other in (*FLOORS, ""):
            return [("1", Basis.GUESS if other == "" else Basis.PLAIN)]
        if frame == other and is_sure:
            return _against_custom(table, counts, other)
        return [("1", Basis.GUESS), (other, Basis.RIVAL)]
    if frame and frame not in FLOORS:
        return [(frame, Basis.PLAIN if is_sure else Basis.GUESS)]
    others = [symbol for symbol in (first, second) if symbol not in (*FLOORS, "0")]
    if second and len(others) == 1:
        return [(others[0], Basis.GUESS)]
    if {first, second} <= {*FLOORS, "0", ""}:
        return [("0", Basis.GUESS)] if "0" in (first, second) and second else [("", Basis.PLAIN)]
    raise ReadError(
        "it has no usual wall symbol, and no frame: "
        "if this is a maze, name its wall with `input_wall`"
    )


def _against_custom(table: Table, counts: Mapping[str, int], frame: str) -> list[tuple[str, Basis]]:
    """1 is the wall by custom, but the frame is of another symbol: a wall, or open ground."""
    code, rows = table.names.index(frame), table.rows
    has_posts = all(row[::2].count(code) == len(row[::2]) for row in rows[::2])
    gaps = _border(rows).count(table.names.index("1"))
    if has_posts and gaps <= 2 and not any(code in row[1::2] for row in rows[1::2]):
        return [(frame, Basis.PLAIN)]
    is_a_field = counts["1"] * 4 < (len(rows) - 2) * (len(rows[0]) - 2)  # of scattered obstacles
    return [("1", Basis.GUESS), (frame, Basis.RIVAL if is_a_field else Basis.GUESS)]


def _bulk(counts: Mapping[str, int]) -> list[str]:
    """The symbols that are no marks, the commonest first. In a tiny maze, counts do not tell."""
    plain = (*FLOORS, "0", "1")
    found = [
        s for s, count in counts.items() if s in plain or (count > 1 and s not in marks.LETTERS)
    ]
    found = found or [symbol for symbol, count in counts.items() if count > 1]
    return sorted(
        found,
        key=lambda symbol: (
            symbol not in ("0", "1") or counts[symbol] * 20 < max(counts.values()),
            -counts[symbol],
        ),
    )


def _border(rows: list[bytes]) -> bytes:
    return rows[0] + rows[-1] + b"".join(row[:1] + row[-1:] for row in rows[1:-1])


def _frame(table: Table, counts: Mapping[str, int]) -> tuple[str, bool]:
    """The symbol that stands round the table, if one does; and whether it is nearly unbroken."""
    rows = table.rows
    if min(len(rows), len(rows[0])) < 3:
        return "", False
    ring = Counter(_border(rows))
    code, count = ring.most_common(1)[0]
    share = count / max(1, sum(n for other, n in ring.items() if counts[table.names[other]] > 1))
    corners = (rows[0][0], rows[0][-1], rows[-1][0], rows[-1][-1]).count(code)
    is_frame = share >= _SURE_FRAME or (share > _FRAME and corners >= 3)
    return (table.names[code], share >= _SURE_FRAME) if is_frame else ("", False)
