"""Guess which symbol in a table is the wall, and say how strong the evidence for each guess is."""

from collections import Counter
from collections.abc import Mapping

from clew.errors import ReadError
from clew.reading import marks
from clew.reading.result import Basis
from clew.reading.table import Table

WALLS = tuple("#█▓▒■⬛🧱%*XxWw")  # the surest first
FLOORS = tuple(" .·_░⬜")
_OPEN = (*FLOORS, "0", "-")  # where one of these stands round a drawing, it may be open ground

_FRAME = 0.6  # of the border, with three corners
_SURE_FRAME = 0.8
_MOST_GAPS = 2  # in a whole frame


def list_candidates(table: Table, counts: Mapping[str, int]) -> list[tuple[str, Basis]]:
    if table.wall:
        return [(table.wall if table.wall in counts else "", Basis.PLAIN)]
    if counts.get("*") == counts.get("#") == 1 and counts.keys() <= {*"XO*#"}:  # reasoning-gym's
        return [("X" * ("X" in counts), Basis.PLAIN)]
    frame, is_sure = _find_frame(table, counts)
    if frame in WALLS or (frame == "1" and is_sure):
        border = [table.names[code] for code in _get_border(table.rows)]
        gaps = sum(symbol != frame and counts[symbol] > 1 for symbol in border)
        return [(frame, Basis.PLAIN), *_list_rivals(counts, [frame]) * (gaps > _MOST_GAPS)]
    if usual := [wall for wall in WALLS if counts.get(wall, 0) > (wall.isalpha() or wall == "*")]:
        if is_sure and frame not in _OPEN:
            return [(frame, Basis.GUESS), *((wall, Basis.GUESS) for wall in usual[:1])]
        return [*((wall, Basis.PLAIN) for wall in usual), *_list_rivals(counts, usual)]
    first, second, *_ = [*_list_common_symbols(counts), "", ""]
    if "1" in (first, second):
        first, second = "1", second if first == "1" else first
    elif first in _OPEN and (second not in _OPEN or second == "0"):
        first, second = second, first
    is_open = (first or second) in _OPEN and (not first or not second or first in FLOORS)
    if is_open and counts.keys() <= {*_OPEN, *marks.LETTERS, *"23"}:
        return [("", Basis.PLAIN)]
    if second in FLOORS and first not in ("", "|", *FLOORS):
        return [(first, Basis.PLAIN if first in (frame, "1") else Basis.GUESS)]
    if is_sure and frame not in ("|", *FLOORS):
        is_against_custom = frame == second and (first == "1" or second == "0")
        return (
            _weigh_custom_against_frame(table, counts, first, frame)
            if is_against_custom
            else [(frame, Basis.PLAIN)]
        )
    if first and (first == "1" or second == "0" or frame == first != "|"):
        return [(first, Basis.GUESS), *[(second, Basis.RIVAL)] * bool(second)]
    if frame == second != "":
        return [(second, Basis.GUESS), (first, Basis.RIVAL)]
    raise ReadError(
        "it has no common wall symbol such as #, and no outer wall: "
        "if this is a maze, name its wall symbol with `input_wall`"
    )


def _list_rivals(counts: Mapping[str, int], usual: list[str]) -> list[tuple[str, Basis]]:
    """With no whole frame and no usual floor, only custom says which of two symbols is the wall."""
    others = [symbol for symbol in _list_common_symbols(counts) if symbol not in usual]
    floors = FLOORS if usual == ["1"] else _OPEN
    return [(symbol, Basis.RIVAL) for symbol in others[:1] if symbol not in floors]


def _weigh_custom_against_frame(
    table: Table, counts: Mapping[str, int], custom: str, frame: str
) -> list[tuple[str, Basis]]:
    """Handle a frame that is not of the customary wall symbol: it may be wall or open ground."""
    code, rows = table.names.index(frame), table.rows
    has_posts = all(row[::2].count(code) == len(row[::2]) for row in rows[::2])
    gaps = _get_border(rows).count(table.names.index(custom))
    if has_posts and gaps <= 2 and not any(code in row[1::2] for row in rows[1::2]):
        return [(frame, Basis.PLAIN)]
    is_a_field = counts[custom] * 4 < (len(rows) - 2) * (len(rows[0]) - 2)  # of scattered obstacles
    has_ends = gaps > 0 or len(counts) > 2
    return [
        (custom, Basis.GUESS),
        (frame, Basis.GUESS if has_ends and not is_a_field else Basis.RIVAL),
    ]


def _list_common_symbols(counts: Mapping[str, int]) -> list[str]:
    """List symbols that are not marks, the commonest first. Usual floors count however rare."""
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


def _get_border(rows: list[bytes]) -> bytes:
    return rows[0] + rows[-1] + b"".join(row[:1] + row[-1:] for row in rows[1:-1])


def _find_frame(table: Table, counts: Mapping[str, int]) -> tuple[str, bool]:
    """Return the symbol that frames the table, if any, and whether the frame is nearly whole."""
    rows = table.rows
    if min(len(rows), len(rows[0])) < 3:
        return "", False
    ring = Counter(_get_border(rows))
    code, count = ring.most_common(1)[0]
    share = count / max(1, sum(n for other, n in ring.items() if counts[table.names[other]] > 1))
    corners = (rows[0][0], rows[0][-1], rows[-1][0], rows[-1][-1]).count(code)
    is_frame = share >= _SURE_FRAME or (share > _FRAME and corners >= 3)
    return (table.names[code], share >= _SURE_FRAME) if is_frame else ("", False)
