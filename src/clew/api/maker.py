"""The options that choose a maze, checked once and then used for any number of seeds."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from math import log2
from typing import TYPE_CHECKING, Any

from librt.vecs import vec
from mypy_extensions import u8

from clew import checks, generators, shapes
from clew.api.finishing import Finisher, MoveEnds
from clew.api.grounds import Ground
from clew.api.options import (
    DIFFICULTIES,
    MAX_WOUND_CELLS,
    USUAL_SIDE,
    Algorithm,
    MazeArguments,
    MazeOptions,
    TuningOptions,
)
from clew.core.grid import Grid, check_size
from clew.core.layout import Layout
from clew.core.rng import derive
from clew.core.trace import Trace
from clew.errors import OptionError
from clew.generators import alterations
from clew.generators.pipeline import Generator, Pipeline
from clew.options import Settings, declared, settled
from clew.shapes import Extent

if TYPE_CHECKING:
    from clew.plane.figures import Figure

_GRADED_CELLS = 4_000_000  # in all the mazes tried for one grade
_SIZES, _CARVINGS = 5, 24  # tried for a grade where cells are slow to lay
CLASHES = {
    "portrait": "mask text fit shape levels weave rooms difficulty reveal",
    "reveal": "mask text fit levels weave rooms braid keys sparse difficulty ends algorithm "
    "labyrinth percolation",
    "labyrinth": "weave rooms braid difficulty ends finish algorithm keys percolation",
    "percolation": "weave",
}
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
        _refuse_clashes(settings, given, algorithm)
        if isinstance(algorithm, str) and algorithm == generators.PERCOLATION:
            self._settings = settings = _percolating(settings)
        self._hidden: Figure | None = None
        self._is_wound = settings["labyrinth"] or settings["reveal"] is not None
        if settings["reveal"] is not None:
            from clew.api.winding import hidden_figure

            self._hidden = hidden_figure(settings["reveal"], settings["font"])
        self._ground = _ground(width, height, settings, given, self._hidden)
        self.extent = self._ground.extent
        self._tuning = _tuning(algorithm, settings, self.extent, not self._ground.is_whole)
        if self._is_wound:
            check_size(self.extent.cells, MAX_WOUND_CELLS)
        alterations.wanted(self.extent, settings)
        self._finisher = Finisher(settings, self._ground)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in _BUILT_LATER}

    @cached_property
    def make(self) -> Callable[[int], Layout]:
        if self._finisher.has_work or self._settings["difficulty"] or self._ground.varies:
            return self._finished
        return self._fixed_pipeline.make

    @property
    def grid(self) -> Grid:
        """For a random shape, that of the seed 0."""
        return self._fixed_pipeline.grid

    def blank(self) -> vec[u8]:
        return self._fixed_pipeline.blank()

    def carvings(self, seeds: Iterator[int], move_ends: MoveEnds) -> Iterator[Layout]:
        """A maze for each seed, all in the first one's cells, which may be slow to lay."""
        pipeline = None
        for seed in seeds:
            pipeline = pipeline or self._pipeline(seed)
            yield self._finisher.carved(pipeline, seed, move_ends)[1]

    def fingerprint(self) -> bytes:
        """What the mask, the font, the photograph and the hidden picture come to."""
        hidden = b"" if self._hidden is None else self._hidden.lines.tobytes()
        return bytes(self.blank()) + self._ground.fingerprint() + hidden

    def record(self, seed: int) -> tuple[Layout, vec[u8], Trace]:
        """The layout that `make` gives, its cells before they were carved, and the steps."""
        trace = Trace(recording=True)
        is_chosen = self._settings["difficulty"] or self._finisher.is_choosy
        carving_seed, pipeline = (
            self._chosen(seed)[:2] if is_chosen else (seed, self._pipeline(seed))
        )
        layout = self._finisher.finished(pipeline.make(carving_seed, trace))
        assert layout is not None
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
        return self._new_pipeline(self._ground, 0)

    def _pipeline(self, seed: int) -> Pipeline:
        ground = self._ground
        return self._new_pipeline(ground, seed) if ground.varies else self._fixed_pipeline

    def _new_pipeline(self, ground: Ground, seed: int) -> Pipeline:
        grid, masked = ground.laid(seed)
        generator = self._generator
        if self._is_wound:
            from clew.api import winding

            generator = winding.generator(grid, self._hidden, self._settings)
        return Pipeline(grid, masked, generator, alterations.wanted(self.extent, self._settings))

    def _finished(self, seed: int) -> Layout:
        return self._chosen(seed)[2].with_seed(seed)

    def _chosen(self, seed: int) -> tuple[int, Pipeline, Layout]:
        if self._settings["difficulty"]:
            return self._graded(seed)
        pipeline = self._pipeline(seed)
        carving_seed, layout = self._finisher.carved(pipeline, seed)
        return carving_seed, pipeline, layout

    def _graded(self, seed: int) -> tuple[int, Pipeline, Layout]:
        """The first maze of the wanted grade in this seed's series, and what makes it."""
        from clew.analysis.difficulty import assess, grade_of

        wanted, grade = self._settings["difficulty"], ""
        scores: list[float] = []
        for own_seed, pipeline in self._candidates(seed, scores):
            carving_seed, layout = self._finisher.carved(pipeline, own_seed)
            found = assess(layout)
            grade = grade_of(found[2]) if found else "unsolvable"
            if grade == wanted:
                return carving_seed, pipeline, layout
            scores.append(found[2] if found else 0)
        raise OptionError(
            f"mazes of this size and kind come out {grade}, not {wanted}: {self._advice(grade)}"
        )

    def _candidates(self, seed: int, scores: list[float]) -> Iterator[tuple[int, Pipeline]]:
        """Fitted cells are carved many times, and then resized by how the `scores` came out."""
        attempts = max(2, min(500, _GRADED_CELLS // self.extent.cells))
        if not self._ground.places_ends:
            for attempt in range(attempts):
                yield derive(seed, attempt), self._pipeline(derive(seed, attempt))
            return
        ground, aim = self._ground, 2 * log2(DIFFICULTIES[self._settings["difficulty"]])
        for size in range(_SIZES):
            pipeline = self._new_pipeline(ground, derive(seed, size))
            for attempt in range(min(attempts, _CARVINGS)):
                yield derive(seed, size * _CARVINGS + attempt), pipeline
            usual = sum(scores[-_CARVINGS:]) / len(scores[-_CARVINGS:])
            ground = ground.resized(min(max(2 ** (aim - usual), 0.7), 2)) or ground

    def _advice(self, grade: str) -> str:
        if self._is_sized and (self._ground.is_whole or self._ground.places_ends):
            return "change the size, or leave it out"
        if self._ground.places_ends:
            return "the outline is too thin for so few cells; choose a bolder one"
        if not self.extent.shape.is_sizable:
            return "leave out `difficulty`"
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


def _refuse_clashes(settings: Settings, given: Mapping[str, Any], algorithm: Algorithm) -> None:
    if not given:
        return
    usual = {**settled("generate", MazeOptions, {}), "algorithm": generators.DEFAULT_ALGORITHM}
    asked = {
        name
        for name, value in {**settings, "algorithm": algorithm}.items()
        if value is not None and (usual[name] is None or value != usual[name])
    }
    for name, others in CLASHES.items():
        if name in asked and (clash := next(filter(asked.__contains__, others.split()), None)):
            raise OptionError(f"`{name}` does not go with `{clash}`")
    if "font" in asked and not asked & {"text", "reveal"}:
        raise OptionError("`font` goes with `text`")
    if settings["fit"] and not asked & {"text", "mask"}:
        raise OptionError("`fit` goes with `mask` or `text`")


def _percolating(settings: Settings) -> Settings:
    for name in filter(settings.get, ("weave", "rooms", "braid", "keys", "difficulty")):
        raise OptionError(f"`{name}` needs a maze in one piece, which percolation does not make")
    chance = settings["percolation"]
    return {**settings, "percolation": 0.5 if chance is None else chance}


def _ground(
    width: object,
    height: object,
    settings: Settings,
    given: Mapping[str, Any],
    hidden: "Figure | None",
) -> Ground:
    shape = shapes.chosen("shape", settings["shape"])
    if not shape.is_sizable and (width is not None or height is not None):
        raise OptionError("a Tiling has its own size: leave out `width` and `height`")
    if shape.is_round:
        width = height = width if height is None else height
    if settings["portrait"] is not None:
        from clew.api.fitting import PortraitGround

        return PortraitGround(width, height, settings)
    if settings["mask"] is not None or settings["text"] is not None:
        from clew.api import masking

        return masking.ground(width, height, settings, given.get("shape") is not None)
    usual = (USUAL_SIDE, USUAL_SIDE)
    if settings["difficulty"]:
        usual = shapes.size_for(
            shape, DIFFICULTIES[settings["difficulty"]] ** 2 / settings["levels"]
        )
    if hidden is not None:
        from clew.api.winding import size_to_show

        usual = size_to_show(hidden, shape, width, height)
    width, height = usual[0] if width is None else width, usual[1] if height is None else height
    return Ground(shapes.checked_extent(settings["shape"], width, height, settings["levels"]))


def _tuning(algorithm: Algorithm, settings: Settings, extent: Extent, is_masked: bool) -> Settings:
    """The options that belong to the algorithm, if it takes them and can carve this ground."""
    tuning = {name: settings[name] for name in declared(TuningOptions) if settings[name]}
    if callable(algorithm):
        checks.only("a generator of your own", tuning, ())
        return tuning
    entry = generators.NAMED[checks.one_of("algorithm", algorithm, generators.NAMED)]
    checks.only(algorithm, tuning, entry.options)
    if entry.by_rows and (is_masked or not extent.shape.has_tiles):
        able = ", ".join(name for name, other in generators.ALGORITHMS.items() if not other.by_rows)
        raise OptionError(f"{algorithm} needs one plain rectangle of square cells; here use {able}")
    return tuning
