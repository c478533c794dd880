"""What a printer of paperbacks asks for, in points. The figures are Amazon KDP's."""

import warnings
from typing import NamedTuple

from clew.options import Settings
from clew.render.pages.box import Box

INCH = 72
THINNEST_LINE = 0.75
BLEED = 0.125 * INCH
FEWEST_PAGES, MOST_PAGES = 24, 828
FEWEST_FOR_SPINE_TEXT = 80
SPINE_MARGIN = 0.0625 * INCH
BARCODE = (2 * INCH, 1.2 * INCH)
OUTER_MARGIN = 0.25 * INCH
INCHES_FOR_A_PAGE = {"white": 0.002252, "cream": 0.0025, "premium": 0.002347}
_INNER_INCHES = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}  # up to so many pages


def inner_margin(pages: int) -> float:
    return INCH * next((inches for most, inches in _INNER_INCHES.items() if pages <= most), 0.875)


class Leaves(NamedTuple):
    """The size and margins of a book's pages. Odd pages are bound on the left."""

    width: float
    height: float
    margin: float
    inner: float
    bleed: float

    @staticmethod
    def of(settings: Settings, pages: int) -> "Leaves":
        gutter = settings["gutter"]
        if gutter is None:
            gutter = inner_margin(pages) - min(settings["margin"], OUTER_MARGIN)
        width, height, _ = settings["paper"]
        margin = settings["margin"]
        return Leaves(width, height, margin, margin + gutter, BLEED * settings["bleed"])

    def trim(self, number: int) -> Box:
        """The page as it is once it is cut."""
        return Box(0 if number % 2 else self.bleed, self.bleed, self.width, self.height)

    def area(self, number: int) -> Box:
        trim, left = self.trim(number), self.inner if number % 2 else self.margin
        width, height = self.width - self.margin - self.inner, self.height - 2 * self.margin
        return Box(trim.left + left, trim.top + self.margin, width, height)


def warn_of_faults(leaves: Leaves, pages: int) -> None:
    if pages < FEWEST_PAGES:
        fault = f"with {pages} pages it is too thin to bind, which takes {FEWEST_PAGES}"
    elif pages > MOST_PAGES:
        fault = f"with {pages} pages it is too thick to bind; the most is {MOST_PAGES}"
    elif leaves.inner < inner_margin(pages) - 0.01:
        fault = f"binding it takes an inner margin of {inner_margin(pages) / INCH:g}in"
    elif leaves.margin < OUTER_MARGIN + leaves.bleed - 0.01:
        fault = f"trimming it takes margins of {(OUTER_MARGIN + leaves.bleed) / INCH:g}in"
    else:
        return
    warnings.warn(f"the book is made, but {fault}", stacklevel=4)
