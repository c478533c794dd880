"""A sizer keeps the size at which one recipe's puzzles are being made, and what it has learned."""

from collections.abc import Iterator
from functools import cached_property

from librt.vecs import vec
from mypy_extensions import u8

from clew.books import sizes
from clew.books.chapters import Recipe
from clew.building.ages import make_page_builder
from clew.building.builder import Builder
from clew.building.region import Region, TooThin
from clew.building.region_choice import make_region
from clew.building.spec import Spec
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.render.pages.box import Box

_VARIETY = 0.4  # a puzzle has up to this share more cells than it needs
_MOST_GROWTH = 4  # in points of the score, to make up for what loops and arrows take
_WORTH_RESIZING = 1.15
_CELLS_FOR_A_STEP = 3
_FEWEST_CELLS = 4


class TooFine(OptionError):
    """The cells came out narrower than their estimate."""


class Sizer:
    """Its counts of cells are all 0 if the recipe has a size of its own."""

    def __init__(self, recipe: Recipe, box: Box, seeds: Iterator[int]) -> None:
        self.recipe, self.seeds, self._box = recipe, seeds, box
        self.shift = 0.0  # how much higher to aim than the score that is wanted
        self._cells = self._fewest = self.most = 0.0
        self._variety = 1.0
        self._sized: tuple[Spec, Region] | None = None
        if recipe.is_sizable:
            self.most = sizes.measure_capacity(recipe, box)
            for_steps = _CELLS_FOR_A_STEP * (recipe.spec.min_steps or 0)
            self._fewest = max(sizes.estimate_outline_cells(recipe), for_steps)

    @cached_property
    def page_builder(self) -> Builder:
        return make_page_builder(self.recipe.spec, self._box[2:], self.recipe.style)

    def vary_size(self) -> None:
        """Outlines differ enough already, and at one size their cells are laid only once."""
        if not self.recipe.outline:
            self._variety = 1 + _VARIETY * (next(self.seeds) % 16) / 15

    def resize(self, score: float) -> None:
        """Choose a size for that score, unless the present one is near enough."""
        if not self.most:
            return
        needed = sizes.estimate_cells(self.recipe, score + min(self.shift, _MOST_GROWTH))
        cells, old = min(max(self._variety * needed, self._fewest), self.most), self._cells
        is_near = old / _WORTH_RESIZING < cells < old * _WORTH_RESIZING
        if not (is_near and min(self._fewest, self.most) <= old <= self.most):
            self._cells, self._sized = cells, None

    def make_region(self) -> tuple[Spec, Region]:
        """Return the region of the present size, with its spec."""
        if self.recipe.is_to_scale:
            return self.page_builder.spec, self.page_builder.plan.region
        if self._sized is None:
            spec = self.recipe.spec
            if self.most:
                width, height = sizes.choose_sides(self.recipe, self._cells, self._box)
                spec = spec._replace(width=width, height=None if self.recipe.outline else height)
            region = make_region(spec)
            is_cut = region.is_fitted and spec.portrait is None
            self._sized = spec, _LaidRegion(region, next(self.seeds)) if is_cut else region
        return self._sized

    @property
    def is_full(self) -> bool:
        return self._cells * _WORTH_RESIZING >= self.most

    def check_roominess(self, layout: Layout) -> None:
        room = sizes.measure_roominess(layout, self.recipe, self._box) if self.most else 1
        if room < sizes.ROOMY_ENOUGH:
            self.most = self._cells * min(room**2, 0.9)
            raise TooFine(f"the mazes would be {sizes.TOO_FINE} fewer cells")

    def rule_out_size(self, error: OptionError) -> bool:
        """Narrow the sizes after one that gave no maze, and tell whether any are left."""
        if not self.most or isinstance(error, TooFine):
            return self.most > _FEWEST_CELLS
        if self.recipe.spec.max_steps and not isinstance(error, TooThin):
            self.most = self._cells / 2
            return self.most > _FEWEST_CELLS
        self._fewest = self._cells * (1.4 if isinstance(error, TooThin) else 2)
        return self._cells < self.most


class _LaidRegion(Region):
    """Fitted cells take longer to lay than a maze does to design, so many mazes share them."""

    is_fitted = True

    def __init__(self, region: Region, seed: int) -> None:
        super().__init__(region.extent)
        self._region, self._cells = region, region.lay_cells(seed)

    def lay_cells(self, seed: int) -> tuple[Grid, vec[u8]]:
        return self._cells

    def place_ends(self, layout: Layout) -> Layout:
        return self._region.place_ends(layout)
