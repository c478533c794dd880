"""A jacket is the sheet that a cover is drawn on, with its parts and what the book has to show."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import prod

from clew.books import pages, printing
from clew.books.covers import painting
from clew.books.description import Description
from clew.books.printing import BLEED, INCH, OUTER_MARGIN
from clew.books.puzzles import Entry
from clew.books.scenes import compose_scene
from clew.errors import OptionError
from clew.render import fonts
from clew.render.colors import Color
from clew.render.fonts import Font
from clew.render.pages.box import Box
from clew.render.pages.document import Document, Page
from clew.render.pages.typesetting import SMALLEST_TYPE, Paragraph, fit_text
from clew.render.scene.layers import Scene
from clew.render.style import Style

_USUAL_SHAPE = 8.5 / 11
_SAMPLE_GRIDS = ((3, 1), (2, 2), (3, 2))  # columns and rows
_OBLONG = 1.25  # the most that a sample's card is longer than wide
_BLURB_SHARE = 0.62
_SMALLEST_SAMPLE = 0.6 * INCH
_LARGEST_SPINE_TYPE = 20
_SPINE_LINE = 1.3  # ems, with room for accents and tails
_SPINE_GAP = 2  # ems, between the title and the author


class Jacket:
    """`back`, `spine` and `front` are what is left when the bleed is cut off."""

    def __init__(
        self, book: Description, entries: Sequence[Entry], page_count: int, stock: str
    ) -> None:
        self.settings, self.wording, self.entries = book.settings, book.wording, entries
        self.subject = book.subject
        width, height, _ = book.settings.paper
        thickness = page_count * printing.INCHES_FOR_A_PAGE[stock] * INCH
        self.back = Box(BLEED, BLEED, width, height)
        self.spine = Box(self.back.right, BLEED, thickness, height)
        self.front = Box(self.spine.right, BLEED, width, height)
        self.document = Document(self.wording.title, self.wording.author)
        size = self.front.right + BLEED, height + 2 * BLEED
        self.page = Page(self.document, *size, printing.THINNEST_LINE)
        self.page.trim = self.page.box.inset(BLEED, BLEED, BLEED)
        wide, high = printing.BARCODE
        corner = self.back.right - OUTER_MARGIN - wide, self.back.bottom - OUTER_MARGIN - high
        self.barcode = Box(*corner, wide, high)
        # Sizes are shares of this, so that a design suits a square page as well as a tall one.
        self.unit = min(width, _USUAL_SHAPE * height)
        self.margin = max(0.06 * self.unit, 1.2 * OUTER_MARGIN)
        self._has_spine_text = page_count >= printing.FEWEST_FOR_SPINE_TEXT

    @property
    def bled_front(self) -> Box:
        return Box(self.front.left, 0, self.front.width + BLEED, self.page.box.height)

    @property
    def chosen_entry(self) -> Entry | None:
        return self.entries[number - 1] if (number := self.settings.cover_maze) else None

    def choose_playful_font(self, text: str) -> Font:
        """It is the author's own if there is one, or if the display font lacks a letter."""
        display = fonts.load(fonts.DISPLAY)
        is_own = self.settings.font or self.settings.bold_font
        has_letters = display._replace(faces=display.faces[:1]).can_print(text)
        return display if has_letters and not is_own else self.wording.bold

    def format_plural(self, key: str, count: int) -> str:
        """Once any word is replaced, the cover's own are printed only if they are too."""
        word = self.wording.format_word(key)
        if self.wording.is_english:
            return word.removesuffix("s") if count == 1 else word
        return word if key in (self.settings.words or {}) else ""

    def fit_blurb(self, font: Font, size: float, box: Box, leading: float) -> Paragraph:
        """It leaves room for the samples, unless it is too long for that."""
        blurb = self.wording.blurb
        with suppress(OptionError):
            return fit_text(blurb, font, size, box.width, _BLURB_SHARE * box.height, leading)
        return fit_text(blurb, font, size, box.width, box.height, leading)

    def arrange_samples(self, box: Box, gap: float) -> Iterator[tuple[Entry, Box]]:
        """Place puzzles from all through the book, in the grid that fills the box best."""
        total = len(self.entries)

        def measure_card(columns: int, rows: int) -> tuple[float, float]:
            width, height = (box.width + gap) / columns - gap, (box.height + gap) / rows - gap
            return min(width, _OBLONG * height), min(height, _OBLONG * width)

        grids = [grid for grid in _SAMPLE_GRIDS if prod(grid) <= total] or [(total, 1)]
        columns, rows = max(grids, key=lambda grid: prod([*grid, *measure_card(*grid)]))
        (width, height), count = measure_card(columns, rows), columns * rows
        left, top = box.centre_size(columns * (width + gap) - gap, rows * (height + gap) - gap)
        for number in range(count if min(width, height) > _SMALLEST_SAMPLE else 0):
            row, column = divmod(number, columns)
            place = Box(left + column * (width + gap), top + row * (height + gap), width, height)
            yield self.entries[(2 * number + 1) * total // (2 * count)], place

    def draw_spine_text(self, font: Font, color: Color, author_color: Color, strip: Color) -> None:
        """Draw the title on a plain strip, and the author's name if that fits too."""
        box = self.spine.inset(printing.SPINE_MARGIN, 2 * self.margin, 2 * self.margin)
        title, name = (" ".join(text.split()) for text in (self.wording.title, self.wording.author))
        for author in (name, "") if self._has_spine_text else ():
            length = font.measure(title) + (font.measure(author) + _SPINE_GAP) * bool(author)
            thickest = max(box.width / _SPINE_LINE, min(box.width, SMALLEST_TYPE))
            size = min(thickest, _LARGEST_SPINE_TYPE, box.height / max(length, 1))
            if size >= SMALLEST_TYPE:
                x, top = box.middle - 0.26 * size, box.top + (box.height - length * size) / 2
                ends = top - box.top - size
                plate = self.spine.inset(printing.SPINE_MARGIN / 2, *[2 * self.margin + ends] * 2)
                rounded = painting.make_rounded_box(plate, min(plate.width / 2.01, size))
                painting.fill_shapes(self.page, [rounded], strip)
                self.page.draw_text(title, (x, top), font, size, 0, color, downward=True)
                if author:
                    end = x, top + length * size
                    self.page.draw_text(author, end, font, size, 1, author_color, downward=True)
                return


def compose_puzzle(entry: Entry, style: Style | None = None) -> Scene:
    """Its letters become outlines, since they may be smaller than a printer allows type to be."""
    style = (style or entry.recipe.style)._replace(trail=(), is_line_art=False)
    return pages.outline_labels(compose_scene(entry.puzzle.maze.layout, style))
