"""Read text in which each character, or each number, is one tile."""

from collections import Counter

from clew import checks
from clew.core.grid import check_size
from clew.errors import ReadError
from clew.reading.assembly import Tiles, tile_maze
from clew.reading.result import WALL_HINT, Reading, Row
from clew.reading.text import marks as marking
from clew.reading.text import number_rows

WALLS = "#%*Xx█▓▒■"
FLOORS = " .·_-░"
_TRAILS = "+•"


def read(lines: list[str], wall: str | None) -> Reading:
    numbered = [(number, line.expandtabs()) for number, line in enumerate(lines, 1)]
    rows = number_rows.rows_of(numbered) or _letter_rows(numbered, wall or "")
    texts = [text for _, text in rows]
    width = max(map(len, texts))
    check_size(width * len(texts))
    counts = _census(texts)
    walls = set(wall) if wall else _walls(texts, counts)
    if not walls & counts.keys():
        raise ReadError(f"the wall {checks.shown(wall)} does not occur in it")
    floor = max(
        counts.keys() - walls,
        key=lambda c: (c in FLOORS + "01", c not in _TRAILS + marking.LETTERS, counts[c]),
        default="",
    )
    if (counts[" "] or "%" in walls) and "P" in "".join(counts).upper():
        floor = " "  # in Pac-Man the dots are the goals
    marks, known = marking.find(texts, {*walls, floor})
    if not wall:
        _check_letters(
            rows, counts, {*walls, floor, *known, *FLOORS, *_TRAILS, "4"}, "".join(walls)
        )
    table = {ord(letter): int(letter in walls) for letter in [*counts, " "]}
    tiles = "".join(text.ljust(width) for text in texts).translate(table).encode()
    return tile_maze(Tiles(tiles, width, len(texts)), marks)


def _census(texts: list[str]) -> Counter[str]:
    """Faster than `Counter(text)`, because a maze has few different characters."""
    rest = "".join(texts)
    counts: Counter[str] = Counter()
    while rest:
        if len(counts) > 64:
            raise ReadError("it has too many different characters to be a maze")
        letter, before = rest[0], len(rest)
        rest = rest.replace(letter, "")
        counts[letter] = before - len(rest)
    return counts


def _letter_rows(lines: list[Row], wall: str) -> list[Row]:
    """The maze's own rows: without titles, notes, stray blank lines and indentation."""
    filled = [(number, line) for number, line in lines if line.strip()]
    middle = "".join(line for _, line in filled[len(filled) // 2 :][:2])
    common = "".join(letter for letter, _ in Counter(middle).most_common(2))
    usual = str.maketrans("", "", WALLS + FLOORS + _TRAILS + marking.LETTERS + common + wall)
    solid = (set(WALLS + wall + common) - set(FLOORS)) & set(middle) or set(WALLS)

    def is_prose(line: str) -> bool:
        strange, letters = len(line.translate(usual)), line.replace(" ", "")
        if not solid & set(letters):
            return strange > 0 or (len(letters) > 2 and not set(letters) & {".", *common})
        return strange >= 2 and strange * 4 > len(letters)

    inner = [index for index, (_, line) in enumerate(filled) if not is_prose(line)]
    if len(inner) < 2:
        raise ReadError("it holds no rows of walls and passages")
    first = inner[0]
    rows = _without_stray_blanks(lines[filled[first][0] - 1 : filled[inner[-1]][0]])
    if _is_spaced_out(rows):
        rows = [(number, line[::2]) for number, line in rows]
    indent = min(len(line) - len(line.lstrip()) for _, line in rows if line.strip())
    if indent == 1 and not all(line[1:2].strip() for _, line in (rows[0], rows[-1])):
        indent = 0  # with no outer wall, one empty column is floor
    return [(number, line[indent:].rstrip()) for number, line in rows]


def _without_stray_blanks(rows: list[Row]) -> list[Row]:
    filled = [row for row in rows if row[1].strip()]
    if len(filled) == len(rows):
        return rows
    is_double_spaced = all(number % 2 == filled[0][0] % 2 for number, _ in filled)
    edges = [line.strip()[0] for _, line in filled if line[0] != " "]
    is_walled = "." in "".join(edges) or len(edges) >= len(filled) - 2
    if is_double_spaced or is_walled:
        return filled
    for number, line in rows:
        if not line:
            raise ReadError(f"line {number} is empty: fill it with spaces if it is a row of floor")
    return rows


def _is_spaced_out(rows: list[Row]) -> bool:
    """Whether tiles are printed with a space, comma or the like after each."""
    between = "".join(line.rstrip()[1::2] for _, line in rows)
    return bool(between) and any(not between.strip(gap) for gap in " ,;")


def _walls(texts: list[str], counts: Counter[str]) -> set[str]:
    width = max(map(len, texts))
    sides = "".join(text[:1] + text[width - 1 :].ljust(1) for text in texts)
    ring = Counter(texts[0].ljust(width) + texts[-1].ljust(width) + sides)
    outer, share = ring.most_common(1)[0]
    if counts.keys() & {"0", "1"} and (counts["0"] + counts["1"]) * 2 > counts.total():
        return {number_rows.wall_of(texts, ring)}
    usual = {letter for letter in WALLS if letter in counts}
    is_framed = share * 10 > ring.total() * 6 and texts[0][:1] == texts[-1][:1] == outer
    if is_framed and (outer not in FLOORS or not usual):
        return {outer}
    if len(usual) > 1:
        usual -= {letter for letter in "Xx" if counts[letter] == 1}
    if len({letter.upper() for letter in usual}) > 1:
        raise ReadError(f"{' and '.join(sorted(usual))} could each be the wall: {WALL_HINT}")
    if not usual:
        raise ReadError("it has none of the usual wall characters, so it does not look like a maze")
    return usual


def _check_letters(rows: list[Row], counts: Counter[str], known: set[str], wall: str) -> None:
    """A strange letter may stand once in the outer wall, where it is a gap, and nowhere else."""
    for letter in counts.keys() - known:
        index, (number, text) = next((i, row) for i, row in enumerate(rows) if letter in row[1])
        on_border = index in (0, len(rows) - 1) or text.index(letter) in (0, len(text) - 1)
        if counts[letter] > 1 or not on_border or len(counts.keys() - known) > 2:
            raise ReadError(
                f"line {number} has {checks.shown(letter)}, which is neither the wall "
                f"{checks.shown(wall)}, floor, nor a mark: if this is a maze, {WALL_HINT}"
            )
