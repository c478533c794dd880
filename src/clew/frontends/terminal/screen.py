"""Draw a maze and a status line on a curses screen, which scrolls to follow one cell."""

import curses
import locale
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from textwrap import wrap
from time import monotonic
from typing import NamedTuple, TypeVar

from clew.core.bits import EAST, SOUTH
from clew.core.layout import Layout
from clew.errors import ClewError, OptionError
from clew.formats.game_map import draw_tile_rows
from clew.shapes import get_shape

# For each role: its colour among 256, and among 8.
_COLORS = {
    "wall": (61, curses.COLOR_BLUE),
    "player": (226, curses.COLOR_YELLOW),
    "finish": (203, curses.COLOR_RED),
    "trail": (214, curses.COLOR_YELLOW),
    "hint": (48, curses.COLOR_GREEN),
    "crumb": (110, curses.COLOR_CYAN),
    "uncarved": (238, curses.COLOR_BLUE),
    "head": (205, curses.COLOR_MAGENTA),
    "aside": (79, curses.COLOR_GREEN),
}
_KEYS = {
    "blue": (39, curses.COLOR_BLUE),
    "yellow": (220, curses.COLOR_YELLOW),
    "purple": (141, curses.COLOR_MAGENTA),
    "teal": (44, curses.COLOR_CYAN),
    "magenta": (199, curses.COLOR_MAGENTA),
    "copper": (173, curses.COLOR_RED),
}
_COLORS |= _KEYS
_BOLD = ("player", "finish", "trail", "hint", "head", *_KEYS)
_Result = TypeVar("_Result")
_SMALLEST = (12, 4)
_BETWEEN_REPEATS = 0.12  # seconds; a key that is held down repeats sooner than this
_LONGEST_DISCARD = 2.0  # seconds, so that input without end cannot keep clew from stopping


class Glyph(NamedTuple):
    text: str  # two columns, so that a tile looks square
    role: str
    joins: bool = False  # also fills the passage to a neighbour with the same mark


def require_terminal(layout: Layout | None = None, instead: str = "") -> None:
    if layout is not None and not get_shape(layout.grid).has_rows:
        raise OptionError(
            f"a terminal can show only square mazes of one level, without weave; {instead}"
        )
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise ClewError(f"this needs a terminal for both input and output; {instead}")
    if os.name == "nt":
        return
    with suppress(curses.error):
        curses.setupterm()
        if curses.tigetstr("cup"):
            return
    raise ClewError(f"the terminal TERM={os.environ.get('TERM', '')} cannot move its cursor")


def find_fitting_size(spare_columns: int = 0) -> tuple[int, int]:
    """Return the width and height, in cells, of the largest maze that the terminal shows whole."""
    columns, lines = shutil.get_terminal_size()
    return max(2, ((columns - spare_columns) // 2 - 1) // 2), max(2, (lines - 2) // 2)


def run(loop: Callable[["Screen"], _Result]) -> _Result:
    """Run `loop` on the whole screen, and restore the terminal however it ends."""

    def run_in(window: curses.window) -> _Result:
        try:
            return loop(Screen(window))
        finally:
            _discard_keys(window)

    return curses.wrapper(run_in)


def _discard_keys(window: curses.window) -> None:
    """Drop the keys that wait, and those that still repeat, or the shell would get them."""
    deadline = monotonic() + _LONGEST_DISCARD
    window.timeout(int(_BETWEEN_REPEATS * 1000))
    while window.getch() != -1 and monotonic() < deadline:
        curses.flushinp()


class Screen:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self.is_unicode = "utf" in locale.getencoding().lower() or os.name == "nt"
        self._wall = "██" if self.is_unicode else "##"
        self._styles = {role: curses.A_BOLD * (role in _BOLD) for role in _COLORS}
        with suppress(curses.error):  # a terminal without colours
            curses.use_default_colors()
            if not os.environ.get("NO_COLOR"):
                for pair, (role, (rich, plain)) in enumerate(_COLORS.items(), 1):
                    curses.init_pair(pair, rich if curses.COLORS >= 256 else plain, -1)
                    self._styles[role] |= curses.color_pair(pair)
        self._styles |= {f"solid {role}": self._styles[role] | curses.A_REVERSE for role in _BOLD}
        self._styles |= {"text": 0, "heading": curses.A_BOLD}
        self._styles["head"] |= curses.A_REVERSE
        with suppress(curses.error):
            curses.curs_set(0)
        self._origin = [0, 0]  # the tile at the top left of the screen
        self.way_out = "quit"  # what q does

    def load(self, layout: Layout) -> None:
        self._layout, self._origin = layout, [0, 0]
        self._scale = layout.get_pitch()
        self._lines = list(draw_tile_rows(layout, 1, "#", " ", solid=False))

    def follow_window(self, layout: Layout, x: int, y: int) -> None:
        """Keep the view still, now that an endless world's window has moved by so many cells."""
        left, top = self._origin
        self.load(layout)
        self._origin = [left - 2 * x, top - 2 * y]

    def measure_size(self) -> tuple[int, int]:
        """Return the columns and lines above the status line."""
        lines, columns = self._window.getmaxyx()
        return columns, lines - 1

    def measure_room(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Return the columns and lines above the status line, and those that the maze takes."""
        return self.measure_size(), (2 * len(self._lines[0]), len(self._lines))

    def find_view(self, focus: int) -> tuple[int, int, tuple[int, int]]:
        """Scroll to a cell. Return the first and last cells in view, and its column and line."""
        (columns, lines), grid, scale = self.measure_room()[0], self._layout.grid, self._scale
        self._scroll_to(focus, (columns // 2, lines))
        left, top = self._origin
        first, last = (
            grid.get_row_start(min(y // scale, grid.height - 1)) + min(x // scale, grid.width - 1)
            for x, y in ((left, top), (left + columns // 2 - 1, top + lines - 1))
        )
        x, y = self._layout.locate_tile(focus, scale, scale)
        return first, last, (2 * (x - left), y - top)

    def read_key(self, timeout: float | None) -> int:
        """Return the next key, or -1 after `timeout` seconds. With None, wait for a key."""
        self._window.timeout(-1 if timeout is None else int(timeout * 1000))
        key = self._window.getch()
        if key == -1 and not os.isatty(sys.stdin.fileno()):
            raise ClewError("the terminal has closed")
        return key

    def draw(
        self,
        focus: int,
        get_glyph: Callable[[int], Glyph | None],
        status: str,
        keys: Sequence[str],
        is_visible: Callable[[int], bool] | None = None,
        find_gates: Callable[[list[int]], Mapping[tuple[int, int], Glyph]] | None = None,
        notes: Mapping[tuple[int, int], Glyph] = {},
    ) -> None:
        """Draw one frame, in a time that depends on the screen's size and not on the maze's.

        `notes` are texts of any length, each by its column and line.
        """
        lines, columns = self._window.getmaxyx()
        self._window.erase()
        if columns < _SMALLEST[0] or lines < _SMALLEST[1]:
            self._put_text(0, 0, "Too small", 0)
        else:
            size = (columns // 2, lines - 1)
            self._scroll_to(focus, size)
            cells = list(self._list_cells_in_view(size))
            self._draw_walls(
                size, None if is_visible is None else [c for c in cells if is_visible(c[0])]
            )
            self._draw_marks(cells, get_glyph, size)
            gates = find_gates([cell for cell, _, _ in cells]) if find_gates else {}
            for between, mark in gates.items():
                (x0, y0), (x1, y1) = (self._layout.locate_tile(cell, 2, 2) for cell in between)
                self._put_mark(
                    (x0 + x1) // 2 - self._origin[0], (y0 + y1) // 2 - self._origin[1], mark, size
                )
            self._put_notes(notes, status, keys)
        self._window.refresh()

    def draw_notes(
        self, notes: Mapping[tuple[int, int], Glyph], status: str, keys: Sequence[str]
    ) -> None:
        """Draw a frame that has no maze of tiles."""
        self._window.erase()
        self._put_notes(notes, status, keys)
        self._window.refresh()

    def _put_notes(
        self, notes: Mapping[tuple[int, int], Glyph], status: str, keys: Sequence[str]
    ) -> None:
        lines, columns = self._window.getmaxyx()
        for (column, line), note in notes.items():
            self._put_text(column, line, note.text, self._styles[note.role])
        shown = [*keys, f"q {self.way_out}"]
        while shown and len(status) + len("  ".join(shown)) + 4 > columns:
            shown.pop(-2 if len(shown) > 1 else 0)  # the last one says how to leave
        text = f" {status}" + "  ".join(shown).rjust(columns - len(status) - 2) + " "
        self._put_text(0, lines - 1, text[:columns], curses.A_REVERSE)

    def show_notice(self, lines: Sequence[str]) -> None:
        """Show lines of text over the bottom of the screen."""
        height, columns = self._window.getmaxyx()
        rows = ["", *(row for line in lines for row in wrap(line, max(columns - 4, 1)) or [""]), ""]
        for line, row in enumerate(rows, height - len(rows)):
            self._put_text(0, line, f"  {row}".ljust(columns), curses.A_REVERSE)
        self._window.refresh()

    def _scroll_to(self, cell: int, size: tuple[int, int]) -> None:
        """Scroll only when the cell comes within a quarter of the screen from an edge."""
        extent = (len(self._lines[0]), len(self._lines))
        for axis, tile in enumerate(self._layout.locate_tile(cell, self._scale, self._scale)):
            room = size[axis]
            origin = min(max(self._origin[axis], tile + room // 4 + 1 - room), tile - room // 4)
            self._origin[axis] = max(0, min(origin, extent[axis] - room))

    def _list_cells_in_view(self, size: tuple[int, int]) -> Iterator[tuple[int, int, int]]:
        """Yield each cell on the screen or just outside it, with its tile's place on the screen."""
        grid, scale, (left, top) = self._layout.grid, self._scale, self._origin
        xs = range(max(left // scale - 1, 0), min((left + size[0]) // scale + 1, grid.width))
        for y in range(max(top // scale - 1, 0), min((top + size[1]) // scale + 1, grid.height)):
            first = grid.get_row_start(y)
            column, line = self._layout.locate_tile(first, scale, scale)
            for x in xs:
                yield first + x, column + x * scale - left, line - top

    def _draw_walls(self, size: tuple[int, int], lit: list[tuple[int, int, int]] | None) -> None:
        left, top = self._origin
        rows = [line[left : left + size[0]] for line in self._lines[top : top + size[1]]]
        if lit is not None:
            shown = [[" "] * len(row) for row in rows]
            for _, x, y in lit:
                around = slice(max(x - 1, 0), max(x + 2, 0))
                for line in range(max(y - 1, 0), min(y + 2, len(rows))):
                    shown[line][around] = rows[line][around]
            rows = ["".join(row) for row in shown]
        for line, row in enumerate(rows):
            self._put_text(
                0, line, row.replace(" ", "  ").replace("#", self._wall), self._styles["wall"]
            )

    def _draw_marks(
        self,
        cells: list[tuple[int, int, int]],
        get_glyph: Callable[[int], Glyph | None],
        size: tuple[int, int],
    ) -> None:
        layout = self._layout
        marks = {cell: mark for cell, _, _ in cells if (mark := get_glyph(cell))}
        for cell, x, y in cells:
            if mark := marks.get(cell):
                self._put_mark(x, y, mark, size)
                if mark.joins and not layout.of_tiles:
                    passages = layout.passages(cell)
                    if passages >> EAST & 1 and marks.get(cell + 1) is mark:
                        self._put_mark(x + 1, y, mark, size)
                    if passages >> SOUTH & 1 and marks.get(cell + layout.grid.stride) is mark:
                        self._put_mark(x, y + 1, mark, size)

    def _put_mark(self, x: int, y: int, mark: Glyph, size: tuple[int, int]) -> None:
        if 0 <= x < size[0] and 0 <= y < size[1]:
            self._put_text(2 * x, y, mark.text, self._styles[mark.role])

    def _put_text(self, column: int, line: int, text: str, style: int) -> None:
        try:  # noqa: SIM105 (`suppress` would cost more than the drawing)
            self._window.addstr(line, column, text, style)
        except curses.error:  # the last character of the screen is drawn, and reported as a failure
            pass
