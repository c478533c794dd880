"""Read one drawing whose walls are lines between the cells."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from clew import checks
from clew.core.grid import check_size
from clew.core.layout import Layout
from clew.errors import ReadError
from clew.reading import marks, outlines
from clew.reading.assembly import Marks, Point, Tiles, assign_ends
from clew.reading.character_codes import count_codes
from clew.reading.notes import apply_notes
from clew.reading.result import BOTH_ENDS, Basis, Claim, Hints, Offer
from clew.reading.source import Row
from clew.reading.table import Table
from clew.reading.text import thin_frame, thin_marks, thin_pitch, written_cells
from clew.reading.text.caption import Caption, find_caption
from clew.reading.text.thin_pitch import WallCodes, make_flag_table
from clew.render.posts import EAST_ARM, NORTH_ARM, SOUTH_ARM
from clew.render.text.lettering import Lettering

_POSTS = b"+oO.:*"
_CRUMBS = "*•·.+oOxXv^<>→←↑↓"  # what routes and visits are drawn with


def make_offers(
    rows: list[Row], names: list[str], ink: WallCodes, notes: list[str], hints: Hints
) -> list[Offer]:
    caption = find_caption(notes)
    drawing = _Drawing(rows, names, ink, caption)

    def make_offer(outline: Callable[[Layout], Layout], basis: Basis) -> Offer:
        return Offer(partial(_make_claim, drawing, outline, caption, notes, hints), basis)

    if caption:
        return [make_offer(partial(_apply_caption, caption), Basis.PLAIN)]
    gaps, texts = drawing.lattice.gaps, drawing.table.rows
    thin_frame.check_last_line(texts, ink, drawing.has_underscores)

    def find_open_outline(layout: Layout) -> Layout:
        if not thin_frame.is_ragged(texts, drawing.has_underscores):
            thin_frame.check_bottom(layout)
            return layout
        return outlines.remove_open_ground(layout) if len(gaps) > 2 else layout

    closed = [
        make_offer(each, Basis.PLAIN)
        for each in (outlines.keep_largest_region, outlines.keep_inside_outline)
        if gaps
    ]
    return [*closed, make_offer(find_open_outline, Basis.FALLBACK)]


class _Drawing:
    def __init__(
        self, rows: list[Row], names: list[str], ink: WallCodes, caption: Caption | None
    ) -> None:
        self.ink = ink
        self.written: dict[Point, str] = {}
        self.has_underscores = any(b"_" in text for _, text in rows[:2]) or not ink.has(
            rows[0][1], b"+-=" + ink.boxes
        )
        if caption:
            self.has_underscores &= not caption.pitch  # a label may have one
            self.pitch, self.rise = (
                thin_pitch.OWN_UNDERSCORE_PITCH
                if self.has_underscores
                else thin_pitch.OWN_BOX_PITCH
            )
            rows = thin_frame.pad_to_caption(rows, caption, caption.pitch or self.pitch, self.rise)
            if caption.pitch:
                rows, self.written = written_cells.lift_writing(rows, names, caption)
        else:
            rows = thin_frame.align_rows(rows, ink)
            self.pitch, self.rise = (
                thin_pitch.measure_underscore_pitch(rows)
                if self.has_underscores
                else thin_pitch.measure_post_pitch(rows, ink)
            )
        self.table = Table([text for _, text in rows], names, [number for number, _ in rows])
        self.width, self.height = (len(rows[0][1]) - 1) // self.pitch, (len(rows) - 1) // self.rise
        check_size(self.width * self.height)
        if not self.width or not self.height:
            raise ReadError("its walls do not enclose any cells")
        self._level = b"_" if self.has_underscores else ink.rightward
        self._stretch = range(1, self.pitch) or range(
            1
        )  # in the tightest boxes, a post is its wall

    @cached_property
    def lattice(self) -> Layout:
        texts, pitch, across = self.table.rows, self.pitch, 2 * self.width + 1
        tiles = bytearray(b"\1" * across * (2 * self.height + 1))
        for y in range(self.height + 1):
            at, walls = 2 * y * across, 0
            for offset in self._stretch:
                walls |= int.from_bytes(
                    texts[y * self.rise][offset:-1:pitch].translate(make_flag_table(self._level))
                )
            tiles[at + 1 : at + across : 2] = walls.to_bytes(self.width)
            if y < self.height:
                sides = texts[y * self.rise + (self.rise > 1 or self.has_underscores)][::pitch]
                tiles[at + across : at + 2 * across : 2] = sides.translate(
                    make_flag_table(self.ink.downward)
                )
                tiles[at + across + 1 : at + 2 * across : 2] = bytes(self.width)
        return outlines.build_lattice(Tiles(bytes(tiles), across, 2 * self.height + 1))

    @cached_property
    def symbols(self) -> dict[str, int]:
        """The count of each symbol that is not a wall, a post or a space."""
        drawn = b" +|_-=" + self.ink.boxes
        found = count_codes([text.translate(None, drawn) for text in self.table.rows])
        if not self.has_underscores:
            posts = count_codes(
                [
                    text[:: self.pitch].translate(None, drawn)
                    for text in self.table.rows[:: self.rise]
                ]
            )
            found = {
                code: count - posts.get(code, 0) * (code in _POSTS) for code, count in found.items()
            }
        return {self.table.names[code]: count for code, count in found.items() if count}

    def find_cell(self, point: Point) -> Point:
        row = (point[1] - self.has_underscores) // self.rise
        return min(point[0] // self.pitch, self.width - 1), min(max(row, 0), self.height - 1)

    def normalise_lines(self) -> Iterator[bytes]:
        """Yield each line as `-`, `|` and spaces. Posts are ignored unless they carry uprights."""
        strokes = b"_-=|+" + self.ink.boxes
        classes = {
            **dict.fromkeys(strokes, "?"),
            **dict.fromkeys(self._level, "-"),
            **dict.fromkeys(b"+", " "),
        }
        levels = bytes(ord(classes.get(code, " ")) for code in range(256))
        uprights = bytes(ord("|" if code in self.ink.downward else " ") for code in range(256))
        has_sides = self.has_underscores or self.rise == 1
        for y, text in enumerate(self.table.rows):
            line = bytearray(text.translate(levels))
            is_level = y % self.rise == 0
            line[:: self.pitch] = (
                text[:: self.pitch].translate(uprights)
                if has_sides or not is_level
                else b" " * (self.width + 1)
            )
            if is_level and self.pitch > 2:
                self._mend_walls(line, text)
            yield bytes(line)

    def draw_layout(self, layout: Layout) -> Iterator[bytes]:
        upright = NORTH_ARM if self.has_underscores else SOUTH_ARM * (self.rise == 1)
        inner = self.pitch - 1
        lettering = Lettering(
            lambda post: " |"[bool(post & upright)] + " -"[bool(post & EAST_ARM)] * inner,
            lambda post: " |"[bool(post & SOUTH_ARM)] + " " * inner,
            self.rise - 1,
        )
        return map(str.encode, lettering.draw_lines(layout))

    def explain_mismatch(self, row: int, column: int) -> str:
        place = f"{self.table.name_row(row)}, column {column + 1}"
        return f"the walls do not fit together at {place}: {thin_pitch.TILES_ADVICE}"

    def _mend_walls(self, line: bytearray, text: bytes) -> None:
        """Fill in `- -`, ` - ` and `-S-` as walls, but not a wall that stops part of the way."""
        pitch = self.pitch
        if all(line[offset::pitch] == line[1::pitch] for offset in range(2, pitch)):
            return
        for x in range(1, len(line), pitch):
            stretch, letters = line[x : x + pitch - 1], text[x : x + pitch - 1]
            is_marked = bool(letters.translate(None, b" " + self._level))
            if b"-" in stretch and b"?" not in stretch and (is_marked or stretch == stretch[::-1]):
                line[x : x + pitch - 1] = b"-" * (pitch - 1)


def _apply_caption(caption: Caption, layout: Layout) -> Layout:
    if caption.wrap or caption.shape != "square":
        from clew.reading.text.folding import fold_lattice

        return fold_lattice(layout, caption)
    gaps = [(layout.locate(point, "gap"), side) for point, side in caption.gaps]
    return outlines.keep_inside_outline(
        layout, gaps, [layout.locate(point, "hole") for point in caption.holes]
    )


def _make_claim(
    drawing: _Drawing,
    outline: Callable[[Layout], Layout],
    caption: Caption | None,
    notes: list[str],
    hints: Hints,
) -> Claim:
    layout = outline(drawing.lattice)
    letters = _find_rule_letters(drawing, caption)
    taken = {letter.text for letter in letters}
    symbols = {symbol: count for symbol, count in drawing.symbols.items() if symbol not in taken}
    if "P" in symbols and "." in symbols and not symbols.keys() & {"G", "E", "F"}:
        hints = hints._replace(finish_mark=hints.finish_mark or ".")
    hinted = (hints.start_mark or "") + (hints.finish_mark or "")
    few = {
        s: n
        for s, n in symbols.items()
        if s in hinted or s not in _CRUMBS or (n == 1 and s in "*oOxX")
    }
    ends = marks.choose_end_symbols(few, hints)
    found = marks.locate_marks(drawing.table, ends)
    found = found._replace(
        start=found.start and drawing.find_cell(found.start),
        finishes=[*map(drawing.find_cell, found.finishes)],
    )
    if caption and caption.start and caption.finish:
        found = Marks(caption.start[0], caption.finish)
    reading = assign_ends(layout, found)._replace(walls="lines")
    if caption and caption.pitch:
        ruled = written_cells.add_rule(reading.layout, caption, drawing.written)
        reading = reading._replace(layout=ruled)
    elif rule := (caption and caption.rule) or (letters and "keys"):
        reading = reading._replace(layout=thin_marks.add_rule(reading.layout, rule, letters))
    is_marked = found.start is not None and found.finishes
    others = [s for s in few if not ends.explains(s) and (s not in _CRUMBS or not is_marked)]
    if others and not (hints.start_mark and hints.finish_mark):
        place = drawing.table.name_row(drawing.table.find_symbols(others[:1])[0][1])
        doubt = (
            f"{place} has {checks.format_value(others[0])}, which is not a wall or a known mark "
            "(if it marks an end, name it with `input_start` or `input_finish`)"
        )
        reading = reading._replace(unknown=BOTH_ENDS, doubt=doubt)
    return Claim(
        reading if caption else apply_notes(notes, reading),
        drawing.normalise_lines(),
        drawing.draw_layout,
        drawing.explain_mismatch,
    )


def _find_rule_letters(drawing: _Drawing, caption: Caption | None) -> list[thin_marks.Letter]:
    """People also draw routes with arrows, so only the line above a maze makes them a rule."""
    found = drawing.table, drawing.symbols, (drawing.pitch, drawing.rise)
    if caption and caption.rule in thin_marks.LETTERS:
        return thin_marks.find_logic_marks(*found, caption.rule)
    keys, arrows = thin_marks.find_keys(*found), thin_marks.find_arrows(*found)
    if caption and caption.keys not in (0, len(keys) // 2):
        raise ReadError(
            "the keys and doors in the drawing do not match those listed in the line above it"
        )
    if caption and caption.rule:
        return keys + arrows
    drawn = sum(drawing.symbols[text] for text in {arrow.text for arrow in arrows})
    grid = drawing.lattice.grid
    inner = [arrow for arrow in arrows if all(map(grid.find_cell, arrow.points))]
    if inner and len(arrows) == drawn:
        raise ReadError(
            "it has arrows in its doorways: remove them, or if they are one-way, put the line "
            f"'{grid.width} x {grid.height} cells; rule one-way' above it"
        )
    return keys
