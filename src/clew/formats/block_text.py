"""Read text in which each character, or each number, is one tile."""

import re
from collections import Counter

from clew import checks
from clew.core.grid import check_size
from clew.errors import ReadError
from clew.formats import marks as marking
from clew.formats.assembly import Tiles, tile_maze
from clew.formats.reading import Reading

WALLS = "#%*Xx█▓▒■"
FLOORS = " .·_-░"
_TRAILS = "+•"
_SEPARATORS = str.maketrans("", "", " \t,;|[](){}\"'")
_NUMBER_ROW = re.compile(r"[01234SGEFABsgefab@]+")
_HINT = "name the wall characters with --input-wall"

Row = tuple[int, str]  # a line's number and its tiles


def read(lines: list[str], wall: str | None) -> Reading:
    numbered = [(number, line.expandtabs()) for number, line in enumerate(lines, 1)]
    rows = _number_rows(numbered) or _letter_rows(numbered, wall or "")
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
    if counts[" "] and "P" in "".join(counts).upper():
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


def _number_rows(lines: list[Row]) -> list[Row]:
    """The rows of a grid of 0 and 1, without separators; nothing if this is no such grid."""
    if not any("0" in line or "1" in line for _, line in lines[len(lines) // 2 - 1 :]):
        return []
    stripped = [(n, re.sub(r"\.0*([eE]\+00)?\b|\.(?=[\s,\]])", "", line)) for n, line in lines]
    parts = [(n, part) for n, line in stripped for part in line.split("]")]  # a list on one line
    rows = [(n, tiles) for n, part in parts if (tiles := part.translate(_SEPARATORS))]
    fitting = [i for i, (_, tiles) in enumerate(rows) if _NUMBER_ROW.fullmatch(tiles)]
    digits = sum(rows[i][1].count("0") + rows[i][1].count("1") for i in fitting)
    if len(fitting) < 2 or digits * 2 <= sum(len(rows[i][1]) for i in fitting):
        return []
    if len(fitting) * 2 < len(rows) - 4:
        return []
    rows = rows[fitting[0] : fitting[-1] + 1]
    width = Counter(len(tiles) for _, tiles in rows).most_common(1)[0][0]
    if len(rows[0][1]) != width and re.fullmatch(r"\W*\d+(\W+\d+)?\W*", lines[rows[0][0] - 1][1]):
        sizes = {int(size) for size in re.findall(r"\d{1,9}", lines[rows[0][0] - 1][1])}
        if sizes <= {width, len(rows) - 1}:
            rows = rows[1:]  # a line that gives the size
    for number, tiles in rows:
        if not _NUMBER_ROW.fullmatch(tiles):
            raise ReadError(f"line {number} is not a row of 0 and 1")
        if len(tiles) != width:
            raise ReadError(f"line {number} has {len(tiles)} tiles, and most rows have {width}")
    return rows


def _letter_rows(lines: list[Row], wall: str) -> list[Row]:
    """The maze's own rows: without titles, notes, stray blank lines and indentation."""
    filled = [(number, line) for number, line in lines if line.strip()]
    middle = "".join(line for _, line in filled[len(filled) // 2 :][:2])
    common = "".join(letter for letter, _ in Counter(middle).most_common(2))
    usual = str.maketrans("", "", WALLS + FLOORS + _TRAILS + marking.LETTERS + common + wall)
    solid = set(WALLS + wall + common) - set(FLOORS) & set(middle) or set(WALLS)

    def is_prose(line: str) -> bool:
        strange, letters = len(line.translate(usual)), line.replace(" ", "")
        if not solid & set(letters):
            return strange > 0 or len(letters) > 2 and not set(letters) & {".", *common}
        return strange >= 2 and strange * 4 > len(letters)

    inner = [index for index, (_, line) in enumerate(filled) if not is_prose(line)]
    if len(inner) < 2:
        raise ReadError("it holds no rows of walls and passages")
    first = inner[0]
    rows = _without_stray_blanks(lines[filled[first][0] - 1 : filled[inner[-1]][0]])
    if _is_spaced_out(rows):
        rows = [(number, line[::2]) for number, line in rows]
    indent = min(len(line) - len(line.lstrip()) for _, line in rows if line.strip())
    indent *= all(line[indent : indent + 1].strip() for _, line in (rows[0], rows[-1]))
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
        return _number_walls(texts, ring)
    usual = {letter for letter in WALLS if letter in counts}
    is_framed = share * 10 > ring.total() * 6 and texts[0][:1] == texts[-1][:1] == outer
    if is_framed and (outer not in FLOORS or not usual):
        return {outer}
    if len(usual) > 1:
        usual -= {letter for letter in "Xx" if counts[letter] == 1}
    if len({letter.upper() for letter in usual}) > 1:
        raise ReadError(f"{' and '.join(sorted(usual))} could each be the wall: {_HINT}")
    if not usual:
        raise ReadError("it has none of the usual wall characters, so it does not look like a maze")
    return usual


def _number_walls(texts: list[str], ring: Counter[str]) -> set[str]:
    """1 is the wall, unless the border says otherwise."""
    zeros_frame = ring["0"] * 10 > ring.total() * 7 and texts[0][0] == texts[-1][-1] == "0"
    if zeros_frame and ring["1"] <= 2 and _zeros_stand_like_posts(texts):
        return {"0"}
    if not zeros_frame or ring["1"] > 2 or _ones_are_scattered(texts):
        if ring["1"] * 10 > ring.total() * 7 or "1" not in (texts[0][0], texts[-1][-1]):
            return {"1"}
        if set(ring) - {"0", "1"} or any(set(text) - {"0", "1"} for text in texts):
            return {"1"}
    raise ReadError(f"either 0 or 1 could be the wall: {_HINT}")


def _zeros_stand_like_posts(texts: list[str]) -> bool:
    return all("1" not in text[::2] for text in texts[::2]) and all(
        "0" not in text[1::2] for text in texts[1::2]
    )


def _ones_are_scattered(texts: list[str]) -> bool:
    """Obstacles in a field, rather than passages that wind through walls."""
    return sum(text.count("1") for text in texts) * 4 < len(texts) * len(texts[0])


def _check_letters(rows: list[Row], counts: Counter[str], known: set[str], wall: str) -> None:
    """A strange letter may stand once in the outer wall, where it is a gap, and nowhere else."""
    for letter in counts.keys() - known:
        index, (number, text) = next((i, row) for i, row in enumerate(rows) if letter in row[1])
        on_border = index in (0, len(rows) - 1) or text.index(letter) in (0, len(text) - 1)
        if counts[letter] > 1 or not on_border or len(counts.keys() - known) > 2:
            raise ReadError(
                f"line {number} has {checks.shown(letter)}, which is neither the wall "
                f"{checks.shown(wall)}, floor, nor a mark: if this is a maze, {_HINT}"
            )
