"""Marks and routes, written over the lines of a drawing."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.layout import Layout

Overlay = dict[tuple[int, int], str]  # (column, line) to character


def overlaid(lines: Iterable[str], overlay: Overlay) -> Iterable[str]:
    if not overlay:
        return lines
    by_line: dict[int, dict[int, str]] = {}
    for (column, line), letter in overlay.items():
        by_line.setdefault(line, {})[column] = letter
    return (_patched(text, by_line[n]) if n in by_line else text for n, text in enumerate(lines))


def _patched(text: str, letters: Mapping[int, str]) -> str:
    pieces = []
    done = 0
    for column in sorted(letters):
        pieces += [text[done:column], letters[column]]
        done = column + 1
    return "".join(pieces) + text[done:]


def centre(layout: Layout, cell: int, pitch: tuple[int, int]) -> tuple[int, int]:
    """The column and line of a cell's middle, where cells repeat every `pitch` characters."""
    x, y = layout.grid.position(cell)
    return x * pitch[0] + pitch[0] // 2, y * pitch[1] + pitch[1] // 2


def route_overlay(
    layout: Layout, route: vec[i32], pitch: tuple[int, int], letter: str, spacing: int = 1
) -> Overlay:
    """`letter` along the route: on every line, and in every `spacing` columns."""
    overlay: Overlay = {}
    points = [centre(layout, cell, pitch) for cell in route]
    for (x0, y0), (x1, y1) in pairwise(points):
        for x in range(min(x0, x1), max(x0, x1) + 1, spacing):
            for y in range(min(y0, y1), max(y0, y1) + 1):
                overlay[x, y] = letter
    return overlay


def end_overlay(layout: Layout, pitch: tuple[int, int], letters: Sequence[str]) -> Overlay:
    overlay = {centre(layout, cell, pitch): letters[1] for cell in layout.finishes}
    return overlay | {centre(layout, layout.start, pitch): letters[0]}
