"""What both environments share: their settings, mazes, observations and pickling."""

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
from clew.game.arena import FINISH, FLOOR, LAST_MARK_TILE, Arena

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}
SEED_LIMIT = 2**63  # a new maze's seed is below this
_MOST_TILES = 2**31


class Worlds:
    def __init__(
        self,
        count: int,
        /,
        width: int | None = None,
        height: int | None = None,
        algorithm: Algorithm | None = None,
        *,
        maze: Maze | None = None,
        view: str = "full",
        radius: int = 3,
        max_steps: int | None = None,
        step_cost: float = 0.0,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.count = count
        is_partial = checks.check_choice("`view`", view, ("full", "partial")) == "partial"
        self._radius = checks.check_integer("`radius`", radius, 1, 1000) * is_partial
        self._reward = 0.0 - checks.check_number("`step_cost`", step_cost, 0, 1000)
        self._limit = (
            0 if max_steps is None else checks.check_integer("`max_steps`", max_steps, 1, 2**62)
        )
        if render_mode is not None:
            checks.check_choice("`render_mode`", render_mode, METADATA["render_modes"])
        self.render_mode = render_mode
        if maze is None:
            self.source: Maze | Builder = make_builder(
                width=width, height=height, algorithm=algorithm, **options
            ).with_one_size()
            maze = Maze(self.source.build(0))
        else:
            refuse_new_maze_options(width=width, height=height, algorithm=algorithm, **options)
            self.source = maze
        self._shape = _measure_tiles(maze)
        seen = (2 * self._radius + 1,) * 2 if is_partial else self._shape
        self.space = spaces.Box(FLOOR, LAST_MARK_TILE if maze.rule else FINISH, seen, np.uint8)
        self._build_arena([maze.layout] * count)

    def choose_source(self, options: object, *others: str) -> Maze | Builder:
        """Return the maze that `reset`'s options give, or else the usual source of mazes."""
        given = checks.check_instance(
            "`options`", {} if options is None else options, dict, "a dict"
        )
        checks.check_option_names("reset", given, ["maze", *others])
        if "maze" not in given:
            return self.source
        maze: Maze = given["maze"]
        shape = _measure_tiles(maze)
        if maze.rule and self.space.high.max() < LAST_MARK_TILE:
            raise OptionError(
                f"this maze has the rule {maze.rule}, whose marks are outside the observation "
                "space: make the environment with `keys`, `rule` or such a `maze`"
            )
        if not self._radius and shape != self._shape:
            raise OptionError(
                f"this maze has {shape} tiles, and the full view {self._shape}: "
                "give mazes of one size, or use `view='partial'`"
            )
        if (larger := tuple(map(max, shape, self._shape))) != self._shape:
            self.__setstate__({**self.__getstate__(), "_shape": larger})
        return maze

    def get_maze(self, index: int) -> Maze:
        layout = self.arena.given[index]
        if layout is None:
            assert isinstance(self.source, Builder)
            layout = self.source.build(self.arena.seeds[index])
        return Maze(layout)

    def observe(self) -> Array:
        if not self._radius:
            return self._tiles.copy()
        seen: Array = self._windows[self._places - self._radius * (self.arena.columns + 1)]
        return seen

    def observe_first(self) -> Array:
        corner = self.arena.places[0] - self._radius * (self.arena.columns + 1)
        seen: Array = self._windows[corner] if self._radius else self._tiles[0]
        return seen.copy()

    def render(self, index: int) -> Any:
        rows, columns = self.get_maze(index).tiles().shape
        tiles = self._tiles[index, self._radius :, self._radius :][:rows, :columns]
        if self.render_mode is None:
            return None
        from clew.frontends.gym import rendering

        return (
            rendering.spell_tiles(tiles)
            if self.render_mode == "ansi"
            else rendering.paint_tiles(tiles)
        )

    def _build_arena(self, layouts: list[Layout]) -> None:
        rows, columns = (side + 2 * self._radius for side in self._shape)
        if self.count * rows * columns > _MOST_TILES:
            raise OptionError(f"these mazes would take over {_MOST_TILES:,} tiles: use fewer")
        self.arena = Arena(self.count, rows, columns, self._radius, self._limit, self._reward)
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
        corners = len(flat) - (side - 1) * (columns + 1)
        self._windows = as_strided(flat, (corners, side, side), (1, columns, 1))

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
        built = ("arena", "results", "seeds", "_tiles", "_places", "_windows")
        return {k: v for k, v in vars(self).items() if k not in built} | {"games": [*games]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        games = state.pop("games")
        vars(self).update(state)
        self._build_arena([maze.layout for maze, *_ in games])
        for index, (_, *progress) in enumerate(games):
            self.arena.resume(index, *progress)


def _measure_tiles(maze: Maze) -> tuple[int, ...]:
    layout = get_layout(maze)
    if layout.start in layout.finishes:
        raise OptionError("the maze's start is its finish, so there is nothing to learn")
    return maze.tiles().shape
