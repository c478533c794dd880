"""The sizes, margins and papers that Amazon KDP accepts for a paperback. Lengths are in points."""

from collections.abc import Iterator
from typing import NamedTuple

from clew.books.settings import BookSettings
from clew.render.pages.box import Box

INCH = 72
THINNEST_LINE = 0.75
BLEED = 0.125 * INCH
FEWEST_FOR_SPINE_TEXT = 80
SPINE_MARGIN = 0.0625 * INCH
BARCODE = (2 * INCH, 1.2 * INCH)
OUTER_MARGIN = 0.25 * INCH
INCHES_FOR_A_PAGE = {"white": 0.002252, "cream": 0.0025, "premium": 0.002347}
_WIDTH_INCHES, _HEIGHT_INCHES = (4, 8.5), (6, 11.69)
_INNER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}  # up to so many pages


class PrintOption(NamedTuple):
    """An ink and a paper that KDP offers together."""

    name: str
    fewest_pages: int
    most_pages: dict[float, int]  # for pages up to so many inches wide; 8.27 is A4


_PREMIUM = PrintOption("premium color", 24, {8: 828, 8.25: 800, 8.5: 590})
_PRINT_OPTIONS = {
    ("black", "white"): PrintOption(
        "black ink on white paper", 24, {8: 828, 8.25: 800, 8.27: 780, 8.5: 590}
    ),
    ("black", "cream"): PrintOption(
        "black ink on cream paper", 24, {8: 776, 8.25: 750, 8.27: 730, 8.5: 550}
    ),
    ("color", "white"): PrintOption("standard color", 72, {8.25: 600, 8.27: 0, 8.5: 600}),
    ("color", "premium"): _PREMIUM,
    ("black", "premium"): _PREMIUM,
}


def get_inner_margin(pages: int) -> float:
    return INCH * next((inches for most, inches in _INNER_INCHES.items() if pages <= most), 0.875)


class PageFormat(NamedTuple):
    """The size and margins of a book's pages. Odd pages are bound on the left."""

    width: float
    height: float
    margin: float
    inner: float
    bleed: float

    @staticmethod
    def from_settings(settings: BookSettings, pages: int) -> "PageFormat":
        gutter = settings.gutter
        if gutter is None:
            gutter = get_inner_margin(pages) - min(settings.margin, OUTER_MARGIN)
        width, height, _ = settings.paper
        margin = settings.margin
        return PageFormat(width, height, margin, margin + gutter, BLEED * settings.bleed)

    def get_trim_box(self, number: int) -> Box:
        """Return the part of the page that is left once the bleed is cut off."""
        return Box(0 if number % 2 else self.bleed, self.bleed, self.width, self.height)

    def get_content_box(self, number: int) -> Box:
        trim, left = self.get_trim_box(number), self.inner if number % 2 else self.margin
        width, height = self.width - self.margin - self.inner, self.height - 2 * self.margin
        return Box(trim.left + left, trim.top + self.margin, width, height)


def choose_stock(settings: BookSettings, pages: int) -> str:
    """Return the given stock; else white, or premium for color pages that white cannot take."""
    needs_premium = settings.ink == "color" and any(_find_stock_faults(settings, "white", pages))
    return settings.stock or ("premium" if needs_premium else "white")


def describe_stock(settings: BookSettings, stock: str) -> str:
    """Name the ink and paper in the words of KDP's own form."""
    option = _PRINT_OPTIONS.get((settings.ink, stock))
    return option.name if option else f"{stock} paper"


def find_faults(settings: BookSettings, stock: str, pages: int) -> Iterator[str]:
    """Yield each reason for which KDP would refuse the book."""
    width, height = _measure_trim_inches(settings)
    (narrowest, widest), (shortest, tallest) = _WIDTH_INCHES, _HEIGHT_INCHES
    if not (narrowest <= width <= widest and shortest <= height <= tallest):
        yield (
            f"pages must be {narrowest} to {widest}in wide and {shortest} to {tallest}in high, "
            f"not {width:g}x{height:g}in"
        )
    yield from _find_stock_faults(settings, stock, pages)
    leaves = PageFormat.from_settings(settings, pages)
    if leaves.inner < get_inner_margin(pages) - 0.01:
        yield f"the inner margin must be at least {get_inner_margin(pages) / INCH:g}in for binding"
    if leaves.margin < OUTER_MARGIN + leaves.bleed - 0.01:
        yield f"margins must be at least {(OUTER_MARGIN + leaves.bleed) / INCH:g}in for trimming"


def _find_stock_faults(settings: BookSettings, stock: str, pages: int) -> Iterator[str]:
    option = _PRINT_OPTIONS.get((settings.ink, stock))
    if option is None:
        yield f"{stock} paper can only be printed in black ink"
        option = _PRINT_OPTIONS["black", stock]
    width = min(_measure_trim_inches(settings)[0], _WIDTH_INCHES[1])
    most = next(most for widest, most in option.most_pages.items() if width <= widest)
    if not most:
        yield f"{option.name} is not offered in A4, so choose the premium stock"
    elif pages < (fewest := option.fewest_pages):
        yield f"it has {pages} pages, but {option.name} needs at least {fewest}"
    elif pages > most:
        yield f"it has {pages} pages, but {option.name} allows at most {most} at this size"


def _measure_trim_inches(settings: BookSettings) -> tuple[float, float]:
    """Return the page's width and height to two decimals, as KDP lists its sizes."""
    width, height, _ = settings.paper
    return round(width / INCH, 2), round(height / INCH, 2)
