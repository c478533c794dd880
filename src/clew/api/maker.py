"""The options that choose a maze, checked once and then used for any number of seeds."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypedDict

from librt.vecs import vec
from mypy_extensions import u8

from clew import checks, files, generators
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.core.rng import derive
from clew.core.trace import Trace
from clew.errors import OptionError
from clew.generators.pipeline import Alteration, Generator, Pipeline
from clew.shapes import SHAPES, make_grid

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Algorithm = str | Callable[[Any, Any], object]

TUNING = ("bias", "growing_method")  # the options that belong to one algorithm
ENDS = ("corners", "longest", "longest-edge")
# The side of a square maze that usually gets each grade.
DIFFICULTIES = {"easy": 10, "medium": 20, "hard": 40}
_USUAL_SIDE = 10
_GRADED_CELLS = 4_000_000  # in all the mazes tried for one grade


class MazeOptions(TypedDict, total=False):
    bias: str | None
    growing_method: str | None
    shape: str | None
    mask: "files.PathLike | ArrayLike | None"
    text: str | None
    font: files.PathLike | None
    levels: int | None
    weave: bool | None
    rooms: int | None
    braid: float | None
    ends: str | None
    difficulty: str | None


class MazeMaker:
    """`make(seed)` gives a layout."""

    def __init__(
        self, width: object, height: object, algorithm: Algorithm, given: Mapping[str, Any]
    ) -> None:
        checks.only("generate", given, MazeOptions.__annotations__)
        self._arguments = (width, height, algorithm, dict(given))
        options = {name: value for name, value in given.items() if value is not None}
        self._ends = checks.one_of("ends", options.get("ends", "corners"), ENDS)
        self._difficulty = options.get("difficulty")
        if self._difficulty is not None:
            checks.one_of("difficulty", self._difficulty, DIFFICULTIES)
        self.grid, masked = _ground(width, height, options)
        generator = _generator(algorithm, options, self.grid, is_masked=len(masked) > 0)
        self.pipeline = Pipeline(self.grid, masked, generator, _alterations(self.grid, options))
        is_direct = self._ends == "corners" and self._difficulty is None
        self.make: Callable[[int], Layout] = self.pipeline.make if is_direct else self._finished

    def __reduce__(self) -> tuple[Any, ...]:
        return MazeMaker, self._arguments

    def record(self, seed: int) -> tuple[Layout, Trace]:
        """The layout that `make` gives, and the steps that carved it."""
        trace = Trace(recording=True)
        carving_seed = seed if self._difficulty is None else self._graded(seed)[0]
        return self._with_ends(self.pipeline.make(carving_seed, trace)).with_seed(seed), trace

    def _finished(self, seed: int) -> Layout:
        if self._difficulty is None:
            return self._with_ends(self.pipeline.make(seed))
        return self._graded(seed)[1].with_seed(seed)

    def _with_ends(self, layout: Layout) -> Layout:
        if self._ends == "corners":
            return layout
        from clew.analysis.diameter import with_farthest_ends

        return with_farthest_ends(layout, self._ends == "longest-edge")

    def _graded(self, seed: int) -> tuple[int, Layout]:
        """The first maze of the wanted grade in this seed's series, and its own seed."""
        from clew.analysis.difficulty import assess, grade_of

        grade = ""
        for attempt in range(max(2, min(500, _GRADED_CELLS // int(self.grid.cell_count())))):
            layout = self._with_ends(self.pipeline.make(derive(seed, attempt)))
            found = assess(layout)
            grade = grade_of(found[2]) if found else "unsolvable"
            if grade == self._difficulty:
                return derive(seed, attempt), layout
        raise OptionError(
            f"mazes of this size and kind come out {grade}, not {self._difficulty}: "
            "change the size, or leave it out"
        )


def refuse_beside_a_maze(**options: object) -> None:
    """The options that make a new maze would do nothing for one that is given."""
    checks.only(
        "generate", options, ["width", "height", "algorithm", "seed", *MazeOptions.__annotations__]
    )
    for name, value in options.items():
        if value is not None and not (
            isinstance(value, str) and value == generators.DEFAULT_ALGORITHM
        ):
            raise OptionError(
                f"`{name}` makes a new maze, so it does not go with one that is given"
            )


def _ground(width: object, height: object, options: Mapping[str, Any]) -> tuple[Grid, vec[u8]]:
    """The grid, and its blank cells if a mask takes some away."""
    shape = checks.one_of("shape", options.get("shape", "square"), SHAPES)
    levels = checks.whole("levels", options.get("levels", 1), 1, 100)
    if "font" in options and "text" not in options:
        raise OptionError("font goes with text")
    if shape == "circle":
        width = height = width if height is None else height
    if "mask" in options or "text" in options:
        from clew.api.masking import masked_ground

        return masked_ground(shape, width, height, levels, options)
    usual = (_USUAL_SIDE, _USUAL_SIDE)
    if "difficulty" in options:
        usual = size_for(shape, DIFFICULTIES[options["difficulty"]] ** 2 / levels)
    width, height = usual[0] if width is None else width, usual[1] if height is None else height
    return make_grid(shape, width, height, levels), vec[u8]()


def size_for(shape: str, cells: float, aspect: float = 1) -> tuple[int, int]:
    """A width and height with about that many cells, drawn `aspect` times as wide as high."""
    if shape == "circle":
        rings = max(2, round((cells / 3.1) ** 0.5))
        return rings, rings
    ratio = aspect / SHAPES[shape].cell_aspect
    return max(2, round((cells * ratio) ** 0.5)), max(2, round((cells / ratio) ** 0.5))


def _generator(
    algorithm: Algorithm, options: Mapping[str, Any], grid: Grid, is_masked: bool
) -> Generator:
    tuning = {name: options[name] for name in TUNING if name in options}
    if callable(algorithm):
        from clew.api.custom import checked

        checks.only("a generator of your own", tuning, ())
        return checked(algorithm)
    entry = generators.ALGORITHMS[checks.one_of("algorithm", algorithm, generators.ALGORITHMS)]
    checks.only(algorithm, tuning, entry.options)
    for name, value in tuning.items():
        checks.one_of(name.replace("_", " "), value, entry.options[name])
    if entry.by_rows and (is_masked or not grid.flat_square):
        able = ", ".join(name for name, other in generators.ALGORITHMS.items() if not other.by_rows)
        raise OptionError(f"{algorithm} needs one plain rectangle of square cells; here use {able}")
    carve = generators.load(algorithm)
    return partial(carve, **tuning) if tuning else carve


def _alterations(grid: Grid, options: Mapping[str, Any]) -> list[Alteration]:
    rooms = checks.whole("rooms", options.get("rooms", 0), 0, max(grid.cell_count() // 4, 1))
    share = checks.between("braid", options.get("braid", 0), 0, 1)
    weave = bool(options.get("weave"))
    if (weave or rooms) and not grid.flat_square:
        raise OptionError("weave and rooms work only with the shape square, on one level")
    if weave and rooms:
        raise OptionError("weave and rooms do not go together; each goes with braid and masks")
    wanted: list[tuple[object, str, str, dict[str, Any]]] = [
        (weave, "weave", "weave", {}),
        (rooms, "rooms", "open_rooms", {"count": rooms}),
        (share, "braid", "braid", {"share": share}),
    ]
    return [
        partial(
            getattr(import_module(f"clew.generators.alterations.{module}"), function), **arguments
        )
        for is_wanted, module, function, arguments in wanted
        if is_wanted
    ]
