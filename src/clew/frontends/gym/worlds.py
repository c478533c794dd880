"""What both environments share: their settings, mazes, observations and pickling."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.lib.stride_tricks import as_strided

from clew import checks
from clew.api.maze import Maze, get_layout
from clew.building import Builder, make_builder
from clew.building.options import Algorithm, refuse_new_maze_options
from clew.core.arrays import Array, as_array
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.frontends.gym.pools import Pool
from clew.game.arena import FINISH, FLOOR, LAST_MARK_TILE, Arena
from clew.game.planes import HIGHEST_CODE
from clew.rules import is_puzzle

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}
SEED_LIMIT = 2**63  # a new maze's seed is below this
_VIEWS = ("full", "partial", "position")
_LONGEST_SIDE = 2**15  # for positions
_MOST_TILES = 2**31
_USUAL_PUZZLES = range(200)  # a puzzle takes as long to design as thousands of steps
_MOST_KEPT = 100_000  # mazes


class Worlds:
    # The defaults serve environments that were pickled without these.
    actions, _has_planes, _shows_positions, are_alike = 4, False, False, True
    _pool: Sequence[int] | None = None

    def __init__(
        self,
        count: int,
        /,
        width: int | None = None,
        height: int | None = None,
        algorithm: Algorithm | None = None,
        *,
        maze: Maze | None = None,
        mazes: Iterable[Maze] | None = None,
        random_ends: str | None = None,
        view: str = "full",
        radius: int = 3,
        max_steps: int | None = None,
        step_cost: float = 0.0,
        render_mode: str | None = None,
        maze_seeds: Sequence[int] | str | None = None,
        **options: Any,
    ) -> None:
        self.count = count
        is_partial = checks.check_choice("`view`", view, _VIEWS) == "partial"
        self._shows_positions = view == "position"
        self._radius = checks.check_integer("`radius`", radius, 1, 1000) * is_partial
        self._reward = 0.0 - checks.check_number("`step_cost`", step_cost, 0, 1000)
        self._limit = (
            0 if max_steps is None else checks.check_integer("`max_steps`", max_steps, 1, 2**62)
        )
        if render_mode is not None:
            checks.check_choice("`render_mode`", render_mode, METADATA["render_modes"])
        self.render_mode = render_mode
        self._kept: dict[int, Layout] = {}
        if maze is None and mazes is None:
            if random_ends is not None:
                raise OptionError(
                    "`random_ends` needs `maze` or `mazes`; for new mazes, give `ends='random'`"
                )
            self.source: Maze | Builder | Pool = make_builder(
                width=width, height=height, algorithm=algorithm, **options
            ).with_one_size()
            self._pool = _check_pool(maze_seeds, self.source.spec.is_logic)
            played = [Maze(self.build(self.choose_seed(0)))]
        else:
            refuse_new_maze_options(width=width, height=height, algorithm=algorithm, **options)
            if maze_seeds is not None:
                raise OptionError(
                    "`maze_seeds` is for new mazes, so it cannot be combined with `maze` or `mazes`"
                )
            if maze is not None and mazes is not None:
                raise OptionError("give either `maze` or `mazes`, not both")
            pool = Pool([maze] if mazes is None else mazes, random_ends)
            self.source, played = pool if maze is None or random_ends else maze, pool.mazes
        self._choose_spaces(played)
        self._build_arena([played[0].layout] * count)

    def _choose_spaces(self, mazes: list[Maze]) -> None:
        """Choose spaces that hold all of these mazes. A smaller one is filled out with wall."""
        shapes = {(*_measure_tiles(maze), maze.is_tiled) for maze in mazes}
        self._shape: tuple[int, ...] = tuple(map(max, zip(*shapes, strict=True)))[:2]
        self.are_alike = len(shapes) == 1
        self.actions = max(maze.layout.count_moves() for maze in mazes)
        self._has_planes = any(is_puzzle(maze.layout) for maze in mazes)
        seen = (2 * self._radius + 1,) * 2 if self._radius else self._shape
        self._has_rules = any(maze.rule for maze in mazes)
        last = LAST_MARK_TILE if self._has_rules else FINISH
        self.space: spaces.Box[Any] = spaces.Box(FLOOR, last, seen, np.uint8)
        if self._has_planes:
            highest = np.array([LAST_MARK_TILE, HIGHEST_CODE, HIGHEST_CODE], np.uint8)
            self.space = spaces.Box(FLOOR, np.tile(highest, (*seen, 1)), dtype=np.uint8)
        if self._shows_positions:
            sides = np.max([(maze.width, maze.height) for maze in mazes], axis=0)
            checks.check_integer(
                "with `view='position'`, the longer side", sides.max(), 1, _LONGEST_SIDE
            )
            self.space = spaces.Box(0, np.tile(sides - 1, 2).astype(np.int16), dtype=np.int16)

    @property
    def step_reward(self) -> float:
        return self._reward

    @property
    def can_roll_out(self) -> bool:
        """Whether steps need neither tiles nor a rule, now and in the episodes to come."""
        return self._shows_positions and not self._has_rules and not self.arena.has_rules

    def choose_seed(self, draw: int) -> int:
        """Turn a random number into a maze's seed, or its key in a pool."""
        return int(self.choose_seeds(np.array([draw]))[0])

    def choose_seeds(self, draws: Array) -> Array:
        if isinstance(self.source, Pool):
            return self.source.choose_keys(draws)
        if self._pool is None:
            return draws
        return np.array([self._pool[n] for n in (draws % len(self._pool)).tolist()], np.uint64)

    @property
    def build(self) -> Callable[[int], Layout]:
        """The function from a seed to its maze. Each maze of `maze_seeds` is made only once."""
        assert not isinstance(self.source, Maze)
        return self.source.build if self._pool is None else self._recall_maze

    def _recall_maze(self, seed: int) -> Layout:
        assert isinstance(self.source, Builder)
        layout = self._kept.get(seed) or self.source.build(seed)
        if len(self._kept) < _MOST_KEPT:
            self._kept[seed] = layout
        return layout

    def choose_source(self, options: object, *others: str) -> Maze | Builder | Pool:
        """Return the maze that `reset`'s options give, or else the usual source of mazes."""
        given = checks.check_instance(
            "`options`", {} if options is None else options, dict, "a dict"
        )
        checks.check_option_names("reset", given, ["maze", *others])
        if "maze" not in given:
            return self.source
        maze: Maze = given["maze"]
        shape = _measure_tiles(maze)
        is_unseen = is_puzzle(maze.layout) and not self._has_planes
        if is_unseen or maze.layout.count_moves() > self.actions:
            raise OptionError(
                f"this maze has the rule {maze.rule}, which the environment's observation and "
                f"action spaces do not cover: make the environment with `rule='{maze.rule}'`, or "
                "with a `maze` that has this rule"
            )
        if maze.rule and not self._shows_positions and self.space.high.max() < LAST_MARK_TILE:
            raise OptionError(
                f"this maze has the rule {maze.rule}, whose tiles are outside the observation "
                "space: make the environment with `keys`, `rule` or a `maze` that has a rule"
            )
        is_too_large = any(map(int.__gt__, shape, self._shape))
        if self._shows_positions:
            is_too_large |= bool((self.space.high[:2] + 1 < (maze.width, maze.height)).any())
        if not self._radius and (is_too_large or (self.are_alike and shape != self._shape)):
            raise OptionError(
                f"this maze has {shape} tiles, but the observation has the shape {self._shape}: "
                "give mazes of one size, or use `view='partial'`"
            )
        if (larger := tuple(map(max, shape, self._shape))) != self._shape:
            self.__setstate__({**self.__getstate__(), "_shape": larger})
        return maze

    def get_maze(self, index: int) -> Maze:
        layout = self.arena.given[index]
        if layout is None:
            layout = self.build(self.arena.seeds[index])
        return Maze(layout)

    def observe(self) -> Array:
        seen = self.peek()
        return seen if seen.flags.owndata else seen.copy()

    def peek(self) -> Array:
        """Return the observations, in an array that the next step may change."""
        if self._shows_positions:
            return self._positions
        if self._has_planes:
            return self._observe_planes()
        if not self._radius:
            return self._tiles
        seen: Array = self._windows[self._places - self._radius * (self.arena.columns + 1)]
        return seen

    def _observe_planes(self) -> Array:
        corners = self._places - self._radius * (self.arena.columns + 1)
        return np.stack([plane[corners] if self._radius else plane for plane in self._planes], -1)

    def observe_first(self) -> Array:
        if self._has_planes or self._shows_positions:
            first: Array = self.observe()[0]
            return first
        corner = self.arena.places[0] - self._radius * (self.arena.columns + 1)
        seen: Array = self._windows[corner] if self._radius else self._tiles[0]
        return seen.copy()

    def render(self, index: int) -> Any:
        rows, columns = self.get_maze(index).tiles().shape
        tiles = self._tiles[index, self._radius :, self._radius :][:rows, :columns]
        if self.render_mode is None:
            return None
        from clew.frontends.gym import rendering

        if (layout := self.arena.given[index]) is not None and is_puzzle(layout):
            return rendering.draw_puzzle(layout, self.arena.nodes[index], self.render_mode)
        return (
            rendering.spell_tiles(tiles)
            if self.render_mode == "ansi"
            else rendering.paint_tiles(tiles)
        )

    def _build_arena(self, layouts: list[Layout]) -> None:
        rows, columns = (side + 2 * self._radius for side in self._shape)
        if self.count * rows * columns > _MOST_TILES:
            raise OptionError(
                f"these mazes would take over {_MOST_TILES:,} tiles: "
                "use fewer environments, or smaller mazes"
            )
        self.arena = Arena(
            self.count, rows, columns, self._radius, self._limit, self._reward, self._has_planes
        )
        for index, layout in enumerate(layouts):
            self.arena.begin_episode(index, layout)
        flat, side = as_array(self.arena.tiles), 2 * self._radius + 1
        self._tiles, self._places = flat.reshape(-1, rows, columns), as_array(self.arena.places)
        ends = (self.arena.terminated, self.arena.truncated)
        self.results = (
            as_array(self.arena.rewards),
            *(as_array(flags).view(bool) for flags in ends),
        )
        self.seeds = as_array(self.arena.seeds)
        self._positions = as_array(self.arena.positions).view(np.int16).reshape(-1, 4)
        corners = len(flat) - (side - 1) * (columns + 1)
        self._windows = as_strided(flat, (corners, side, side), (1, columns, 1))
        planes = (self.arena.tiles, self.arena.marks, self.arena.states) * self._has_planes
        like = self._windows if self._radius else self._tiles
        self._planes = [as_strided(as_array(plane), like.shape, like.strides) for plane in planes]

    def __getstate__(self) -> dict[str, Any]:
        _, ys, xs = np.unravel_index(self._places, self._tiles.shape)
        games = zip(
            map(self.get_maze, range(self.count)),
            xs.tolist(),
            ys.tolist(),
            self.arena.steps_left,
            self.arena.nodes,
            strict=True,
        )
        built = (
            "arena",
            "results",
            "seeds",
            "_tiles",
            "_places",
            "_windows",
            "_planes",
            "_kept",
            "_positions",
        )
        return {k: v for k, v in vars(self).items() if k not in built} | {"games": [*games]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        games = state.pop("games")
        vars(self).update(state, _kept=vars(self).get("_kept", {}))
        self._build_arena([maze.layout for maze, *_ in games])
        for index, (_, *progress) in enumerate(games):
            self.arena.resume(index, *progress)


def _check_pool(seeds: object, is_designed: bool) -> Sequence[int] | None:
    """Return None if any seed will do."""
    if seeds is None or (isinstance(seeds, str) and seeds == "any"):
        return _USUAL_PUZZLES if is_designed and seeds is None else None
    wanted = "seeds, such as range(1000), or 'any'"
    if isinstance(seeds, range) and seeds:
        for end in (seeds[0], seeds[-1]):
            checks.check_integer("each of `maze_seeds`", end, 0, SEED_LIMIT - 2)
        return seeds
    listed = [] if isinstance(seeds, str) else checks.check_iterable("`maze_seeds`", seeds, wanted)
    pool = [checks.check_integer("each of `maze_seeds`", n, 0, checks.LARGEST_SEED) for n in listed]
    if not pool:
        raise OptionError(f"`maze_seeds` must be {wanted}, not {checks.format_value(seeds)}")
    return pool


def _measure_tiles(maze: Maze) -> tuple[int, ...]:
    layout = get_layout(maze)
    if layout.grid.has_seams:
        raise OptionError("an environment needs a flat maze whose edges do not wrap")
    if layout.start in layout.finishes:
        raise OptionError("the maze's start is its finish, so there is nothing to learn")
    return maze.tiles().shape
