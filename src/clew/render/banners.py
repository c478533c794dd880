"""Turn words into an artwork: plump letters in bright colours, on a ribbon or in a banner.

The colours tell each letter from its neighbours and from the ground that joins them.
"""

import unicodedata
from itertools import cycle
from math import ceil
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.errors import OptionError
from clew.plane import figures
from clew.plane.artwork import RIBBON, Artwork, Patch, make_artwork
from clew.plane.chains import Chains
from clew.render.fonts import Font
from clew.render.typography.breaking import split_letters

# They are about equally light, so that line art treats every letter alike.
_COLORS = (
    (245, 80, 92),
    (20, 140, 235),
    (250, 126, 14),
    (164, 116, 238),
    (24, 172, 104),
    (240, 82, 168),
)
_GROUNDS = ((255, 226, 140), (178, 226, 255), (186, 236, 196), (222, 204, 255), (255, 208, 196))
_PIXELS, _MOST_PIXELS = 200, 2400  # in an em, and along all that is traced at once
_HEADROOM = 0.07  # of a banner's height
_PLACARD = 1.35  # times as wide as its letters
# All other lengths are in ems.
_SWELL, _CORE = 0.02, 0.002  # added all round a stroke, and round the part that holds a maze
_GAP, _MOST_TUCKED, _SPACE = 0.07, 0.04, 0.25
_LINE_GAP = 0.14
_SUNK, _OVERHANG = 0.045, 0.14  # of the letters in their ribbon, and of the ribbon beyond them
_DEPTH = 0.24  # of a ribbon
_NARROWEST_PLACARD = 3.0
# Letters of other scripts join, or change their order, so a line of them stays in one piece.
_LOOSE_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "CJK", "HIRAGANA", "KATAKANA", "HANGUL")


class Letter(NamedTuple):
    plump: Chains
    core: Chains

    def move(self, across: float, down: float) -> "Letter":
        return Letter(*(each._replace(points=each.points + (across, down)) for each in self))


class Lettering:
    """Its lengths are in ems. Each line is centred on x = 0, and has its baseline at y = 0."""

    def __init__(self, lines: list[str], font: Font) -> None:
        self._lines = [letters for line in lines if (letters := _set_line(line, font))]
        if not self._lines:
            raise OptionError("the text has no visible characters")
        self._ground = _GROUNDS[sum(map(ord, "".join(lines))) % len(_GROUNDS)]
        self.size: Array = np.ptp(_gather_points(self._stack_lines(0)[0]), axis=0)

    def make_ribbon(self) -> tuple[Artwork, Artwork]:
        """Stand each line on a ribbon, which bends down to the next at the right and the left.

        Return the artwork, and the same with only the letters' cores.
        """
        letters, baselines = self._stack_lines(_DEPTH - _SUNK)
        reach = self.size[0] / 2
        reach += _GAP + _DEPTH / 2 if baselines[1:] else _OVERHANG - _DEPTH / 2
        corners = [
            (side * reach * (-1) ** row, baseline - _SUNK + _DEPTH / 2)
            for row, baseline in enumerate(baselines)
            for side in (-1, 1)
        ]
        ground = _swell_lines(np.hstack([corners[:-1], corners[1:]]), _DEPTH / 2, False)
        both = self._paint(
            ground, [each.plump for each in letters] + [each.core for each in letters]
        )
        shown, cores = both.patches[: len(letters) + 1], both.patches[len(letters) + 1 :]
        both = both._replace(name=RIBBON)
        return both._replace(patches=shown), both._replace(patches=(shown[0], *cores))

    def make_banner(self, size: Array, is_heading: bool = False) -> Artwork:
        """Set the letters in the middle of a banner of that size, or at its head."""
        letters = self._stack_lines(0)[0]
        before = (size - self.size) / 2
        before[1] = min(before[1], _HEADROOM * size[1]) if is_heading else before[1]
        corner = _gather_points(letters).min(axis=0) - before
        ring = figures.make_round_box(*size).lines[:, :2] + corner
        ground = Chains(np.vstack([ring, ring[:1]]), np.array([0, len(ring) + 1]))
        return self._paint(ground, [each.plump for each in letters])

    def make_placard(self) -> Artwork:
        """Set the letters over an empty square."""
        width = max(float(self.size[0]) * _PLACARD, _NARROWEST_PLACARD)
        return self.make_banner(np.array([width, self.size[1] + width]), True)

    def _paint(self, ground: Chains, letters: list[Chains]) -> Artwork:
        return make_artwork([Patch(self._ground, ground), *map(Patch, cycle(_COLORS), letters)])

    def _stack_lines(self, depth: float) -> tuple[list[Letter], list[float]]:
        """Return all letters, and the baselines. A line takes at least `depth` below its own."""
        letters: list[Letter] = []
        baselines, bottom = [], 0.0
        for line in self._lines:
            heights = _gather_points(line)[:, 1]
            baselines.append(bottom - float(heights.min()))
            letters += [letter.move(0, baselines[-1]) for letter in line]
            bottom = baselines[-1] + max(float(heights.max()), depth) + _LINE_GAP
        return letters, baselines


def _set_line(text: str, font: Font) -> list[Letter]:
    letters: list[Letter] = []
    space = 0.0
    for piece in _split_letters(text):
        if not len(lines := font.outline_text(piece)):
            space += _SPACE
            continue
        letter = Letter(*(_swell_lines(lines, radius, True) for radius in (_SWELL, _CORE)))
        shift = _measure_advance(letters[-1].plump.points, letter.plump.points) if letters else 0
        letters.append(letter.move(shift + space, 0))
        space = 0
    if not letters:
        return []
    across = _gather_points(letters)[:, 0]
    return [letter.move(-(across.min() + across.max()) / 2, 0) for letter in letters]


def _split_letters(text: str) -> list[str]:
    scripts = (unicodedata.name(letter, "") for letter in text if letter.isalpha())
    if not all(script.startswith(_LOOSE_SCRIPTS) for script in scripts):
        return [text]
    return split_letters(text)


def _measure_advance(before: Array, after: Array) -> float:
    """Return how far a letter must move to stand one gap from the letter before it."""
    rises = np.abs(before[:, None, 1] - after[:, 1])
    overlaps = before[:, None, 0] - after[:, 0]
    needed = (overlaps + np.sqrt((_GAP**2 - rises**2).clip(0)))[rises < _GAP]
    return float(needed.max(initial=overlaps.max() - _MOST_TUCKED))


def _swell_lines(lines: Array, radius: float, is_filled: bool) -> Chains:
    """Trace round all that is within the radius of the lines, or that they enclose."""
    ends = lines.reshape(-1, 2)
    scale = min(_PIXELS, _MOST_PIXELS / float(np.ptp(ends, axis=0).max() + 2 * radius))
    corner = ends.min(axis=0) - radius - 2 / scale
    width, height = (ceil(side * scale) + 2 for side in ends.max(axis=0) + radius - corner)
    placed = (lines - np.tile(corner, 2)) * scale
    covered = figures.rasterise_lines(placed, radius * scale, width, height)
    if is_filled:
        covered = np.maximum(covered, figures.rasterise_area(placed, width, height))
    rings = figures.trace_contours(covered, 0.06)
    return rings._replace(points=rings.points / scale + corner)


def _gather_points(letters: list[Letter]) -> Array:
    return np.vstack([letter.plump.points for letter in letters])
