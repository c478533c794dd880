"""The options that choose a maze, checked once and then used for any number of seeds."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import u8

from clew import checks, generators, shapes
from clew.api.options import (
    DIFFICULTIES,
    USUAL_SIDE,
    Algorithm,
    MazeArguments,
    MazeOptions,
    TuningOptions,
)
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import derive
from clew.core.trace import Trace
from clew.errors import OptionError
from clew.generators import alterations
from clew.generators.pipeline import Generator, Pipeline
from clew.options import Settings, declared, settled
from clew.shapes import Extent

if TYPE_CHECKING:
    from clew.core.arrays import Array

_GRADED_CELLS = 4_000_000  # in all the mazes tried for one grade
_BUILT_LATER = ("make", "_generator", "_fixed_pipeline")


class MazeMaker:
    """`make(seed)` gives a layout. No memory is taken for cells until then.

    It pickles with its mask as it was read, so every worker carves the same outline.
    """

    def __init__(
        self, width: object, height: object, algorithm: Algorithm, given: Mapping[str, Any]
    ) -> None:
        self.given = dict(given)
        self._settings = settings = settled("generate", MazeOptions, given)
        self._is_sized = width is not None or height is not None
        self.algorithm = algorithm
        self.extent, self._outline = _ground(width, height, settings)
        self._tuning = _tuning(algorithm, settings, self.extent, self._outline is not None)
        alterations.wanted(self.extent, settings)
        if settings["ends"] != "corners" and (settings["start"] or settings["finish"]):
            raise OptionError(
                "`ends` chooses both ends, so it does not go with `start` or `finish`"
            )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in _BUILT_LATER}

    @cached_property
    def make(self) -> Callable[[int], Layout]:
        settings = self._settings
        moves_ends = settings["ends"] != "corners" or settings["start"] or settings["finish"]
        if moves_ends or settings["difficulty"] or self.extent.shape.is_random:
            return self._finished
        return self._fixed_pipeline.make

    @property
    def grid(self) -> Grid:
        """For a random shape, that of the seed 0."""
        return self._fixed_pipeline.grid

    def blank(self) -> vec[u8]:
        return self._fixed_pipeline.blank()

    def record(self, seed: int) -> tuple[Layout, vec[u8], Trace]:
        """The layout that `make` gives, its cells before they were carved, and the steps."""
        trace = Trace(recording=True)
        carving_seed = self._graded(seed)[0] if self._settings["difficulty"] else seed
        pipeline = self._pipeline(carving_seed)
        layout = self._with_ends(pipeline.make(carving_seed, trace))
        return layout.with_seed(seed), pipeline.blank(), trace

    @cached_property
    def _generator(self) -> Generator:
        if callable(self.algorithm):
            from clew.api.custom import checked

            return checked(self.algorithm)
        carve = generators.load(self.algorithm)
        return partial(carve, **self._tuning) if self._tuning else carve

    @cached_property
    def _fixed_pipeline(self) -> Pipeline:
        return self._new_pipeline(0)

    def _pipeline(self, seed: int) -> Pipeline:
        return self._new_pipeline(seed) if self.extent.shape.is_random else self._fixed_pipeline

    def _new_pipeline(self, seed: int) -> Pipeline:
        grid, masked = self.extent.grid(seed), vec[u8]()
        if self._outline is not None:
            from clew.generators.bridges import bridged
            from clew.shapes.masking import masked_cells

            masked = bridged(grid, masked_cells(grid, self._outline))
        changes = alterations.wanted(self.extent, self._settings)
        return Pipeline(grid, masked, self._generator, changes)

    def _finished(self, seed: int) -> Layout:
        if self._settings["difficulty"]:
            return self._graded(seed)[1].with_seed(seed)
        return self._with_ends(self._pipeline(seed).make(seed))

    def _with_ends(self, layout: Layout) -> Layout:
        settings = self._settings
        if settings["ends"] == "corners":
            return layout.with_ends_at(settings["start"], settings["finish"] or ())
        from clew.analysis.diameter import with_farthest_ends

        return with_farthest_ends(layout, settings["ends"] == "longest-edge")

    def _graded(self, seed: int) -> tuple[int, Layout]:
        """The first maze of the wanted grade in this seed's series, and its own seed."""
        from clew.analysis.difficulty import assess, grade_of

        wanted, grade = self._settings["difficulty"], ""
        for attempt in range(max(2, min(500, _GRADED_CELLS // self.extent.cells))):
            own_seed = derive(seed, attempt)
            layout = self._with_ends(self._pipeline(own_seed).make(own_seed))
            found = assess(layout)
            grade = grade_of(found[2]) if found else "unsolvable"
            if grade == wanted:
                return own_seed, layout
        raise OptionError(
            f"mazes of this size and kind come out {grade}, not {wanted}: {self._advice(grade)}"
        )

    def _advice(self, grade: str) -> str:
        if not self.extent.shape.is_sizable:
            return "leave out `difficulty`"
        if self._is_sized and self._outline is None:
            return "change the size, or leave it out"
        is_too_hard = DIFFICULTIES.get(grade, 0) > DIFFICULTIES[self._settings["difficulty"]]
        way = "below" if is_too_hard else "above"
        return f"give a `height` {way} {self.extent.height}, or leave out `difficulty`"


def refuse_beside_a_maze(**options: object) -> None:
    """The options that make a new maze would do nothing for one that is given."""
    checks.only("generate", options, [*declared(MazeArguments), *declared(MazeOptions)])
    for name, value in options.items():
        is_default = isinstance(value, str) and value == generators.DEFAULT_ALGORITHM
        if value is not None and not is_default:
            raise OptionError(
                f"`{name}` makes a new maze, so it does not go with one that is given"
            )


def _ground(width: object, height: object, settings: Settings) -> "tuple[Extent, Array | None]":
    """The grid's size, and the outline to carve in if there is one."""
    shape, outline = shapes.chosen("shape", settings["shape"]), None
    if settings["font"] is not None and settings["text"] is None:
        raise OptionError("`font` goes with `text`")
    if not shape.is_sizable:
        if width is not None or height is not None:
            raise OptionError("a Tiling has its own size: leave out `width` and `height`")
        width = height = 1
    if shape.is_round:
        width = height = width if height is None else height
    if settings["mask"] is not None or settings["text"] is not None:
        from clew.api import masking

        outline = masking.outline(settings)
        return masking.fitting_extent(outline, width, height, settings), outline
    usual = (USUAL_SIDE, USUAL_SIDE)
    if settings["difficulty"]:
        usual = shapes.size_for(
            shape, DIFFICULTIES[settings["difficulty"]] ** 2 / settings["levels"]
        )
    width, height = usual[0] if width is None else width, usual[1] if height is None else height
    return shapes.checked_extent(settings["shape"], width, height, settings["levels"]), None


def _tuning(algorithm: Algorithm, settings: Settings, extent: Extent, is_masked: bool) -> Settings:
    """The options that belong to the algorithm, if it takes them and can carve this ground."""
    tuning = {name: settings[name] for name in declared(TuningOptions) if settings[name]}
    if callable(algorithm):
        checks.only("a generator of your own", tuning, ())
        return tuning
    entry = generators.ALGORITHMS[checks.one_of("algorithm", algorithm, generators.ALGORITHMS)]
    checks.only(algorithm, tuning, entry.options)
    if entry.by_rows and (is_masked or not extent.shape.has_tiles):
        able = ", ".join(name for name, other in generators.ALGORITHMS.items() if not other.by_rows)
        raise OptionError(f"{algorithm} needs one plain rectangle of square cells; here use {able}")
    return tuning
