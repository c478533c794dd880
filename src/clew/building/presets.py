"""Make the mazes of a preset: a contest's, or those of a published data set."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NoReturn

from librt.vecs import vec
from mypy_extensions import u8

from clew import checks, solvers
from clew.building import micromouse
from clew.building.builder import Builder
from clew.building.region_choice import make_region
from clew.building.spec import make_spec
from clew.building.stages import FOR_RETRIES
from clew.core.layout import Layout
from clew.core.rng import Rng, derive_seed
from clew.errors import OptionError
from clew.generators import published
from clew.generators.pipeline import Pipeline
from clew.generators.random_ends import with_random_ends

_ADJUSTABLE = ("preset", "width", "height", "min_steps", "max_steps")
_TRIED_CELLS = 500_000_000  # for one maze, before its length is called out of reach
_TRIED_CARVED_CELLS = 10_000_000


class PresetBuilder(Builder):
    """It draws a whole new maze until the route fits, as a data set's filter would have it."""

    @cached_property
    def build(self) -> Callable[[int], Layout]:
        return self._find_maze

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.spec, self.plan.region)

    def record_carving(self, seed: int) -> NoReturn:
        raise OptionError("a `preset` has no steps to watch: choose an `algorithm` instead")

    def _find_maze(self, seed: int) -> Layout:
        if (layout := self._draw_maze(seed)) is None:
            raise OptionError(
                "too few of this preset's mazes have a route of that length: "
                "change `min_steps`, `max_steps` or the size"
            )
        return layout.with_seed(seed)

    def _draw_maze(self, seed: int) -> Layout | None:
        steps = self.spec.steps
        for attempt in range(_TRIED_CARVED_CELLS // self.extent.cells + 1):
            layout = self._try_seed(derive_seed(seed, FOR_RETRIES + attempt))
            if layout and (not steps.start or len(solvers.search(layout)) - 1 in steps):
                return layout
        return None

    def _try_seed(self, seed: int) -> Layout | None:
        rng = Rng(derive_seed(seed, 0))
        return with_random_ends(self._pipeline.make_layout(seed), rng, False, 0, 0)

    @cached_property
    def _pipeline(self) -> Pipeline:
        return Pipeline(self.extent.build_grid(), vec[u8](), published.carve_as_maze_dataset, [])


class ScatteredBuilder(PresetBuilder):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.extent = self.extent._replace(of_tiles=True)

    def _draw_maze(self, seed: int) -> Layout | None:
        steps, tries = self.spec.steps, _TRIED_CELLS // max(self.extent.cells, 500) + 1
        grid = self.extent.build_grid()
        return published.scatter_walls(grid, Rng(seed), max(steps.start, 1), steps[-1], tries)


class MicromouseBuilder(PresetBuilder):
    def _try_seed(self, seed: int) -> Layout | None:
        """Unless the user asks for another length, the route is as long as a contest's."""
        layout = micromouse.try_contest_maze(self._pipeline, seed)
        least = 0 if self.spec.steps.start else 3 * min(self.extent.width, self.extent.height)
        return layout if layout and len(solvers.search(layout)) > least else None

    @cached_property
    def _pipeline(self) -> Pipeline:
        return micromouse.make_pipeline(self.extent.build_grid())


_SMALL = {"width": 5, "height": 5}
_PRESETS: dict[str, tuple[type[PresetBuilder], dict[str, int]]] = {
    "micromouse": (MicromouseBuilder, {"width": 16, "height": 16}),
    "maze-dataset": (PresetBuilder, _SMALL),
    "alphamaze": (PresetBuilder, _SMALL),
    "maze-hard": (ScatteredBuilder, {"width": 30, "height": 30, "min_steps": 109}),
}


def make_preset_builder(name: str, keywords: Mapping[str, Any]) -> Builder:
    given = {key: value for key, value in keywords.items() if value is not None}
    for key in sorted(given.keys() - _ADJUSTABLE):
        raise OptionError(
            f"`{key}` cannot be combined with `preset={name!r}`, which makes its own mazes"
        )
    make, usual = _PRESETS[name]
    region = make_region(spec := make_spec(usual | given))
    checks.check_integer("the number of cells with a `preset`", region.extent.cells, 2, 1_000_000)
    return make(spec, region)
