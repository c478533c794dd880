"""Find drawings whose walls are lines between the cells: `+--+`, `o---o`, underscores, boxes."""

import re
import unicodedata
from functools import partial

from clew.reading.result import Finding
from clew.reading.source import Row, Source, expand_tabs
from clew.reading.text import grouping, thin_text
from clew.reading.text.caption import CAPTION
from clew.reading.text.thin_pitch import WallCodes

_WALL_LINE = re.compile(rb"^-[- ]+-$|[+oO.:*|] ?[-=]+ ?[+oO.:*|]|^[ .]*_[_ .]*$|^\s*\+ +\+\s*$")
_WORD = re.compile(rb"[A-NP-Za-np-z][A-Za-z]{2}")
_SAMPLE, _SAMPLE_WIDTH = 60, 2000


def find(source: Source) -> list[Finding]:
    sample = [line.strip()[:_SAMPLE_WIDTH] for _, line in source.rows[:_SAMPLE]]
    ink = _classify_characters(source.names)
    sides = sum(ink.has(line, ink.sides) for line in sample)
    has_walls = any(_WALL_LINE.search(line) or ink.has(line, ink.boxes) for line in sample)
    has_caption = any(CAPTION.match(line.partition(b";")[0].decode("latin-1")) for line in sample)
    is_tiled = sum(line.count(b"#") > 2 for line in sample) > sides / 2
    if not has_caption and (not has_walls or is_tiled or sides < min(3, len(sample) / 6)):
        return []
    rows = [(n, expand_tabs(line).rstrip()) for n, line in source.rows if _is_drawn(line, ink)]
    mazes = [
        maze
        for maze in _join_islands(_split_mazes(rows, source, ink), source)
        if any(ink.has(row, ink.sides) for _, row in maze)
    ]
    grouping.check_count(len(mazes))
    wordless = [maze for maze in mazes if not any(_has_word(row, ink) for _, row in maze)]
    return [
        partial(thin_text.make_offers, maze, source.names, ink, notes)
        for maze, notes in grouping.attach_notes(wordless or mazes, source)
    ]


def _classify_characters(names: list[str]) -> WallCodes:
    words = {
        code: set(unicodedata.name(name).split())
        for code, name in enumerate(names)
        if "\u2500" <= name < "\u2580"
    }

    def find_boxes(*wanted: str) -> bytes:
        return bytes(code for code, found in words.items() if found & set(wanted))

    return WallCodes(
        boxes=bytes(words),
        rightward=b"-=" + find_boxes("HORIZONTAL", "RIGHT"),
        leftward=b"-=" + find_boxes("HORIZONTAL", "LEFT"),
        downward=b"|" + find_boxes("VERTICAL", "DOWN"),
        upward=b"|" + find_boxes("VERTICAL", "UP"),
    )


def _has_word(line: bytes, ink: WallCodes) -> bool:
    return bool(line.translate(None, b" +-_|" + ink.boxes)) and bool(_WORD.search(line))


def _is_drawn(line: bytes, ink: WallCodes) -> bool:
    text = line.strip()
    return (text[0] in ink.sides and text[-1] in ink.sides) or not (
        _has_word(line, ink) or b"`" in line
    )


def _join_islands(parts: list[list[Row]], source: Source) -> list[list[Row]]:
    """A caption gives a maze's height, so the parts that fit in it are one maze."""
    mazes: list[list[Row]] = []
    last_line = 0
    for part in parts:
        end, top = mazes[-1][-1][0] if mazes else 0, part[0][0]
        notes = [line for line in source.lines[end : top - 1] if line.strip()]
        if not notes and part[-1][0] <= last_line:
            mazes[-1] += [*((number, b"") for number in range(end + 1, top)), *part]
            continue
        size = CAPTION.match(notes[-1].partition(b";")[0].decode("latin-1")) if notes else None
        last_line = top + int(size[2]) * (1 if b"_" in part[0][1] else 2) if size else 0
        mazes.append(part)
    return mazes


def _split_mazes(rows: list[Row], source: Source, ink: WallCodes) -> list[list[Row]]:
    """Begin a new maze after words, and at a wall that no upright joins to the line above."""
    lines = b"+-=_" + ink.boxes
    mazes: list[list[Row]] = []
    for number, row in rows:
        before, above = mazes[-1][-1] if mazes else (0, b"")
        is_level = ink.has(row, lines) and not ink.has(row, ink.upward)
        is_closed = (
            b"_" in above
            or b"_" in row
            or (ink.has(above, lines) and not ink.has(above, ink.downward))
        )
        if (
            not mazes
            or (is_level and is_closed)
            or any(map(bytes.strip, source.lines[before : number - 1]))
        ):
            mazes.append([])
        mazes[-1].append((number, row))
    trimmed = []
    for maze in mazes:
        inked = [at for at, (_, row) in enumerate(maze) if ink.has(row, lines + b"|")]
        trimmed += [maze[inked[0] : inked[-1] + 1]] if inked else []
    return trimmed
