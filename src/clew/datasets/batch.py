"""Generate many mazes at once, as NumPy arrays."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, fields
from functools import partial
from itertools import starmap
from typing import Any, NamedTuple, Unpack, overload

import numpy as np

from clew import checks, progress
from clew.api.maze import Maze
from clew.building import Builder, make_builder
from clew.building.options import Algorithm, MazeOptions
from clew.core import arrays
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.core.tile_conversion import make_lattice_cells
from clew.datasets.deduplication import Draws, find_distinct_draws
from clew.datasets.options import MAX_COUNT, SeriesOptions
from clew.datasets.packing import Pack
from clew.datasets.splits import Splits
from clew.datasets.tasks import map_in_order, weigh_maze
from clew.errors import OptionError
from clew.options import make_settings
from clew.render.tiles import make_wall_tiles
from clew.shapes import make_grid

MAX_BATCH_BYTES = 8 * 2**30
_TILES_AT_ONCE = 1 << 20  # few enough to stay in the processor's cache
_TILES_PER_TASK = 1 << 22


@dataclass(frozen=True, eq=False, repr=False)
class Batch:
    """N square mazes of W x H cells as NumPy arrays, as `clew.generate_batch` returns them.

    The first axis of every array selects the maze. Indexing a batch with an integer gives a `Maze`,
    and so does iterating. Indexing it with a slice, a boolean mask or a list gives a smaller batch.

    >>> batch = clew.generate_batch(100, 8, 8, seed=1, solutions=True)
    >>> batch.walls.shape, batch.steps[:3].tolist()
    ((100, 17, 17), [44, 18, 38])
    >>> batch[0].width, len(batch[batch.steps > 40])
    (8, 14)

    Attributes:
        walls: Bools of shape (N, 2H + 1, 2W + 1). Each maze is as in `Maze.tiles`.
        starts: int32 of shape (N, 2), the x and y of each start cell.
        finishes: int32 of shape (N, 2), the x and y of each finish cell.
        seeds: uint64 of shape (N,). With its seed and the same options, `clew.generate` makes a
            maze again.
        indices: int64 of shape (N,), each maze's number in the series.
        solutions: Bools shaped like `walls`, which are True on a shortest route. It is None unless
            you asked for `solutions`.
        steps: int32 of shape (N,), the length of that route or -1. It is None unless you asked for
            `solutions`.
        splits: Strings of shape (N,), the name of each maze's split. It is None unless you gave
            `split`.
    """

    walls: Array  # bool (N, 2H + 1, 2W + 1), as `Maze.tiles()`
    starts: Array  # int32 (N, 2): x and y, in cells
    finishes: Array
    seeds: Array  # uint64 (N,): `clew.generate` with this seed remakes the maze
    indices: Array  # int64 (N,): the maze's number in the series
    solutions: Array | None = None  # bool, like `walls`: the tiles of a shortest route
    steps: Array | None = None  # int32 (N,): that route's length
    splits: Array | None = None  # str (N,): the split that the maze belongs to

    def __len__(self) -> int:
        return len(self.walls)

    @overload
    def __getitem__(self, which: int | np.integer[Any]) -> Maze: ...
    @overload
    def __getitem__(self, which: slice | list[int] | Array) -> "Batch": ...
    def __getitem__(self, which: Any) -> "Maze | Batch":
        if isinstance(which, int | np.integer) and not isinstance(which, bool):
            layout = _make_layout(self.walls[which]).with_seed(int(self.seeds[which]))
            return Maze(layout).with_ends(
                self.starts[which].tolist(), self.finishes[which].tolist()
            )
        if isinstance(which, tuple) or np.ndim(self.seeds[which]) != 1:
            raise IndexError("index a batch with an integer, a slice, a mask or a list of integers")
        return Batch(**{name: array[which] for name, array in self.arrays().items()})

    def __iter__(self) -> Iterator[Maze]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} mazes: {', '.join(self.arrays())}>"

    def arrays(self) -> dict[str, Array]:
        """Return a dict of the arrays by name, without those that are None.

        >>> list(clew.generate_batch(3, 4, 4).arrays())
        ['walls', 'starts', 'finishes', 'seeds', 'indices']
        """
        found = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: array for name, array in found.items() if array is not None}


def _make_layout(walls: Array) -> Layout:
    grid = make_grid("square", walls.shape[1] // 2, walls.shape[0] // 2)
    return Layout(grid, make_lattice_cells(grid, walls.tobytes())[0], 0, ())


class Series(NamedTuple):
    """All that maze number i depends on. It pickles, so any worker can make any part."""

    builder: Builder
    seed: int
    solutions: bool
    split: Splits | None
    unique: bool

    @staticmethod
    def from_options(builder: Builder, seed: object, **options: object) -> "Series":
        make = partial(Series, builder, checks.resolve_seed(seed))
        return make_settings(make, SeriesOptions, "a batch", options)

    def choose_draws(self, count: int, executor: Executor | None) -> Draws:
        """Return the draw number of each of the first mazes. `unique` skips repeated walls."""
        return (
            find_distinct_draws(self.builder, self.seed, count, executor)
            if self.unique
            else range(count)
        )

    def count_tiles(self) -> int:
        """Count one maze's tiles, and refuse mazes that arrays cannot hold."""
        extent, spec = self.builder.extent, self.builder.spec
        if not extent.shape.has_tiles or spec.weave:
            raise OptionError(
                "arrays can hold only square mazes with one level and no weave or wrap; "
                "save other mazes with `format='json'`"
            )
        if extent.of_tiles:
            raise OptionError(
                "arrays cannot hold mazes made of tiles; save them with `format='jsonl'`"
            )
        if spec.has_rule:
            raise OptionError(
                "arrays cannot hold `keys` or a `rule`; save with `format='jsonl'` or json"
            )
        if len(spec.finish or ()) > 1 or spec.preset == "micromouse":
            raise OptionError(
                "arrays can hold only one `finish` for each maze; save with `format='json'`"
            )
        return (2 * extent.width + 1) * (2 * extent.height + 1)

    def count_mazes(self, tiles: int) -> int:
        """Count the mazes that take as long to make as so many tiles of plain ones."""
        return tiles // (self.count_tiles() * weigh_maze(self.builder))

    def make_batch(self, first: int, draws: Draws) -> Batch:
        parts = split_draws(first, draws, self.count_mazes(_TILES_AT_ONCE))
        return _concatenate_batches(starmap(self._pack_batch, parts), len(draws))

    def _pack_batch(self, first: int, draws: Draws) -> Batch:
        grid, count = self.builder.extent.build_grid(), len(draws)
        pack = Pack(grid, count, self.solutions, self.split is not None)
        pack.fill(self.builder.with_one_size().build, self.seed, draws)
        shape = (count, 2 * grid.height + 1, 2 * grid.width + 1)
        walls = np.empty(shape, bool)
        if count:
            tall = make_grid("square", grid.width, count * (grid.height + 1) - 1)
            tiles = make_wall_tiles(Layout(tall, pack.cells, 0, ()))
            row, column = tiles.strides
            walls = np.ndarray(shape, bool, tiles, strides=((shape[1] + 1) * row, row, column))
        ends = arrays.as_array(pack.ends).reshape(count, 2, 2)
        return Batch(
            walls,
            ends[:, 0],
            ends[:, 1],
            arrays.as_array(pack.seeds).astype(np.uint64),
            np.arange(first, first + count, dtype=np.int64),
            arrays.as_array(pack.solutions).view(bool).reshape(shape) if self.solutions else None,
            arrays.as_array(pack.steps) if self.solutions else None,
            self.split.assign(arrays.as_array(pack.fingerprints)) if self.split else None,
        )


def split_draws(first: int, draws: Draws, size: int) -> Iterator[tuple[int, Draws]]:
    """Yield each part's first maze number and its draws. There is always at least one part."""
    size = max(size, 1)
    return ((first + at, draws[at : at + size]) for at in range(0, max(len(draws), 1), size))


def generate_batch(
    count: int,
    width: int | None = None,
    height: int | None = None,
    algorithm: Algorithm | None = None,
    *,
    seed: int | None = None,
    first: int = 0,
    solutions: bool = False,
    split: Mapping[str, float] | str | None = None,
    unique: bool = False,
    executor: Executor | None = None,
    **options: Unpack[MazeOptions],
) -> Batch:
    """Generate many square mazes, and return them as a `Batch` of NumPy arrays.

    The seed and the options define an endless series of mazes, numbered from 0. The batch holds
    `count` of them, beginning with number `first`.

    Args:
        count: The number of mazes.
        width: As in `clew.generate`.
        height: As in `clew.generate`.
        algorithm: As in `clew.generate`.
        seed: The seed of the whole series, by default a random one.
        first: The number of the first maze.
        solutions: Also store a shortest route for each maze, and its length.
        split: Names and shares, such as `{"train": 0.9, "test": 0.1}`. A hash of the walls decides
            each maze's split, so equal mazes are never in two splits.
        unique: Skip each maze whose walls repeat those of an earlier one.
        executor: A `concurrent.futures.Executor` to share the work. It does not change the result.
        **options: The same options as `clew.generate` takes.

    Raises:
        OptionError: The arrays would take more than 8 GiB, or cannot hold this kind of maze, such
            as one with hexagons or a rule. Use `clew.save_batch` for those.

    >>> clew.generate_batch(100, 8, 8, seed=1).walls.shape
    (100, 17, 17)
    """
    count, first = (
        checks.check_integer("`count`", count, 0, MAX_COUNT),
        checks.check_integer("`first`", first, 0, 2**62),
    )
    builder = make_builder(width=width, height=height, algorithm=algorithm, **options)
    series = Series.from_options(builder, seed, solutions=solutions, split=split, unique=unique)
    size = count * (series.count_tiles() * (1 + series.solutions) + 36)
    if size > MAX_BATCH_BYTES:
        raise OptionError(
            f"the arrays would take {size / 2**30:,.0f} GiB; the limit is "
            f"{MAX_BATCH_BYTES >> 30}: use save_batch, or take the series in parts with `first`"
        )
    draws = series.choose_draws(first + count, executor)[first:]
    if executor is None:
        return series.make_batch(first, draws)
    tasks = split_draws(first, draws, series.count_mazes(_TILES_PER_TASK))
    return _concatenate_batches(map_in_order(executor, series.make_batch, tasks), count)


def _concatenate_batches(parts: Iterable[Batch], count: int) -> Batch:
    whole: dict[str, Array] = {}
    done = 0
    for part in parts:
        for name, array in part.arrays().items():
            if name not in whole:
                whole[name] = np.empty((count, *array.shape[1:]), array.dtype)
            whole[name][done : done + len(part)] = array
        done += len(part)
        progress.report("making mazes", done, count)
    return Batch(**whole)
