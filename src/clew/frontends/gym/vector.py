"""The Gymnasium vector environment, which steps many mazes in one compiled loop."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from clew import checks
from clew.api.maze import Maze
from clew.building import Builder
from clew.core.arrays import Array, as_array
from clew.errors import OptionError
from clew.frontends.gym.pools import Pool
from clew.frontends.gym.worlds import METADATA, SEED_LIMIT, Worlds
from clew.game.arena import Seeds
from clew.game.rollouts import BEGUN, TERMINATED, TRUNCATED, Rollout

Info = dict[str, Any]

_SEEDS_AT_ONCE = 128  # seeds drawn at once for each maze
_STEPS_AT_ONCE = 2**16  # of all mazes together, so that their record stays in the cache
_MOST_ROWS = 64
_MOST_ENVS = 1_000_000


class MazeVectorEnv(VectorEnv[Array, Array, Array]):
    """A Gymnasium vector environment, which steps many mazes in one compiled loop.

    Its results are the same as those of a `SyncVectorEnv` of `MazeEnv` objects.

    Args:
        num_envs: The number of mazes that are played at once.
        autoreset_mode: When a finished episode is reset. It is "NextStep", "SameStep" or
            "Disabled", as in Gymnasium.
        max_episode_steps: Truncate an episode after this many steps.
        **options: The keywords of `MazeEnv`.

    >>> import gymnasium
    >>> envs = gymnasium.make_vec("clew.frontends.gym:clew/Maze-v0", 64, width=8, height=8)
    >>> observations, info = envs.reset(seed=1)
    >>> observations.shape, len(envs.mazes)
    ((64, 17, 17), 64)
    """

    _rollout: Rollout | None = None

    def __init__(
        self,
        num_envs: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = count = checks.check_integer("`num_envs`", num_envs, 1, _MOST_ENVS)
        name = getattr(autoreset_mode, "value", autoreset_mode)
        mode = AutoresetMode(
            checks.check_choice("`autoreset_mode`", name, [m.value for m in AutoresetMode])
        )
        self.metadata = {**METADATA, "autoreset_mode": mode}
        if max_episode_steps is not None:
            limit = checks.check_integer("`max_episode_steps`", max_episode_steps, 1, 2**62)
            options["max_steps"] = min(limit, options.get("max_steps") or limit)
        self._worlds = Worlds(count, **options)
        self.render_mode = self._worlds.render_mode
        self.single_observation_space = self._worlds.space
        self.single_action_space = spaces.Discrete(self._worlds.actions)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._sources: list[np.random.Generator | None] = [None] * count
        self._seeds = Seeds(count, self._draw_seeds)
        self._ended: Array | None = None  # those that wait for a reset

    @property
    def mazes(self) -> list[Maze]:
        """The list of the mazes that are being played."""
        return [*map(self._worlds.get_maze, range(self.num_envs))]

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Array, Info]:
        """Begin new episodes, and return the observations and a dict of information.

        Args:
            seed: An integer, which gives environment `n` the seed `seed + n`, or a list of seeds.
            options: A dict that may hold "maze", a maze to play in these episodes, and
                "reset_mask", an array of bools that selects the environments to reset.

        >>> from clew.frontends.gym import MazeVectorEnv
        >>> observations, info = MazeVectorEnv(4, width=5, height=5).reset(seed=1)
        >>> observations.shape
        (4, 11, 11)
        """
        source = self._worlds.choose_source(options, "reset_mask")
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise OptionError(f"`reset_mask` must be an array of {self.num_envs} bools")
        if not isinstance(seed, list | tuple):
            first = None if seed is None else checks.check_integer("`seed`", seed, 0, 2**128)
            super().reset(seed=first)
            seed = [None if first is None else first + n for n in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise OptionError(f"`seed` must be one number, or a list of {self.num_envs}")
        for index in np.flatnonzero(mask).tolist():
            if seed[index] is not None:
                own = checks.check_integer("`seed`", seed[index], 0, 2**129)
                self._sources[index], self._seeds.drawn[index] = seeding.np_random(own)[0], b""
        info = self._begin_episodes(mask, source)
        waiting = None if self._ended is None else self._ended & ~mask
        self._ended = waiting if waiting is not None and waiting.any() else None
        return self._worlds.observe(), info

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """Take one action in each maze.

        Returns:
            Arrays of the observations, rewards, terminations and truncations, and a dict of
                information.

        >>> from clew.frontends.gym import MazeVectorEnv
        >>> envs = MazeVectorEnv(2, width=2, height=1)
        >>> observations, info = envs.reset(seed=1)
        >>> envs.step([0, 2])[1].tolist()
        [1.0, 0.0]
        """
        results = [np.empty_like(each) for each in self._worlds.results]
        info = self._advance(self._check_actions(actions, 1).tobytes(), results, with_info=True)
        return self._worlds.observe(), results[0], results[1], results[2], info

    def step_block(self, actions: Array) -> tuple[Array, Array, Array, Array]:
        """Take many steps in one call. `actions` has a row for each step, a column for each maze.

        Returns:
            The observations, rewards, terminations and truncations, each with a row for each step.

        >>> from clew.frontends.gym import MazeVectorEnv
        >>> envs = MazeVectorEnv(2, width=3, height=1, view="position")
        >>> observations, info = envs.reset(seed=1)
        >>> envs.step_block([[0, 0], [0, 2]])[1].tolist()
        [[0.0, 0.0], [1.0, 0.0]]
        """
        worlds, block = self._worlds, self._check_actions(actions, None)
        if worlds.can_roll_out and self.metadata["autoreset_mode"] is not AutoresetMode.DISABLED:
            return self._roll_out(block)
        seen, *results = (
            np.empty((len(block), *each.shape), each.dtype)
            for each in (worlds.peek(), *worlds.results)
        )
        for row, observations, *own in zip(block, seen, *results, strict=True):
            self._advance(row.tobytes(), own, with_info=False)
            observations[...] = worlds.peek()
        return seen, results[0], results[1], results[2]

    def _roll_out(self, block: Array) -> tuple[Array, Array, Array, Array]:
        worlds, most = self._worlds, max(1, min(_STEPS_AT_ONCE // self.num_envs, _MOST_ROWS))
        if self._rollout is None or self._rollout.arena is not worlds.arena:
            begins_at_once = self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
            self._rollout = Rollout(worlds.arena, most, begins_at_once)
        rollout = self._rollout
        record = as_array(rollout.positions).reshape(most, -1)[:, : self.num_envs]
        maze = worlds.source.layout if isinstance(worlds.source, Maze) else worlds.build
        # The allocator reuses one large block, where it would map two afresh at every call.
        rewards, seen = np.empty((2, *block.shape))
        rewards[...], seen = worlds.step_reward, seen.view(np.int64)
        terminated, truncated = np.zeros((2, *block.shape), bool)
        found = [np.empty(0, np.int64)]
        rollout.show_players(False)
        try:
            for first in range(0, len(block), most):
                actions = block[first : first + most]
                count = rollout.record(actions.tobytes(), self._seeds, maze, worlds.are_alike)
                seen[first : first + most] = record[: len(actions)]
                found.append(as_array(rollout.events)[:count] + 4 * first * self.num_envs)
        finally:
            rollout.show_players(True)
            ended = worlds.results[1] | worlds.results[2]
            self._ended = ended if ended.any() else None
        entries, kinds = np.divmod(np.concatenate(found), 4)
        won = entries[kinds == TERMINATED]
        rewards.flat[won], rewards.flat[entries[kinds == BEGUN]] = 1, 0
        terminated.flat[won] = truncated.flat[entries[kinds == TRUNCATED]] = True
        return seen.view(np.int16).reshape(*block.shape, 4), rewards, terminated, truncated

    def _advance(self, actions: bytes, results: list[Array], with_info: bool) -> Info:
        """Take one step, write its `results`, and begin the episodes that are due."""
        worlds, mode = self._worlds, self.metadata["autoreset_mode"]
        if self._ended is not None and mode is AutoresetMode.DISABLED:
            raise OptionError("an episode has ended: reset it first, with `reset_mask`")
        has_any_ended, info = worlds.arena.step(actions), {}
        if self._ended is not None:
            info = self._begin_episodes(self._ended, worlds.source, with_info)
        for result, latest in zip(results, worlds.results, strict=True):
            result[...] = latest
        ended = results[1] | results[2]
        self._ended = ended if has_any_ended and 1 in ended.tobytes() else None
        if self._ended is not None and mode is AutoresetMode.SAME_STEP:
            info = self._describe_endings(ended) if with_info else {}
            info |= self._begin_episodes(ended, worlds.source, with_info)
            self._ended = None
        return info

    def _describe_endings(self, ended: Array) -> Info:
        last, seen = np.full(self.num_envs, None, object), self._worlds.observe()
        for index in np.flatnonzero(ended).tolist():
            last[index] = seen[index]
        return {"final_obs": last, "_final_obs": ended, "final_info": {}, "_final_info": ended}

    def render(self) -> tuple[Any, ...]:
        """Return a tuple with a drawing of each game, as `MazeEnv.render` makes it.

        >>> from clew.frontends.gym import MazeVectorEnv
        >>> envs = MazeVectorEnv(2, width=3, height=1, render_mode="ansi")
        >>> observations, info = envs.reset(seed=1)
        >>> len(envs.render())
        2
        """
        return tuple(map(self._worlds.render, range(self.num_envs)))

    def _check_actions(self, actions: Array, rows: int | None) -> Array:
        """Return them as bytes, in a row for each step."""
        try:
            actions = np.asarray(actions)
        except ValueError:
            actions = np.empty(0)
        count, last = self.num_envs, self._worlds.actions - 1
        fits = actions.size == count if rows else actions.shape[1:] == (count,)
        if not (fits and actions.dtype.kind in "iu") or not (
            0 <= np.bitwise_or.reduce(actions, None) < 4
            or 0 <= actions.min() <= actions.max() <= last
        ):
            wanted = f"{count} whole numbers from 0 to {last}"
            raise OptionError(f"`actions` must be {wanted if rows else f'rows of {wanted}'}")
        return actions.astype(np.uint8, copy=False).reshape(-1, count)

    def _begin_episodes(
        self, mask: Array, source: Maze | Builder | Pool, with_info: bool = True
    ) -> Info:
        worlds = self._worlds
        if isinstance(source, Maze):
            for index in np.flatnonzero(mask).tolist():
                worlds.arena.begin_episode(index, source.layout)
            if source.seed is None:
                return {}
            return {"maze_seed": mask * np.uint64(source.seed), "_maze_seed": mask.copy()}
        worlds.arena.begin_new_episodes(mask.tobytes(), self._seeds, worlds.build, worlds.are_alike)
        if not with_info:
            return {}
        seeds, (begun,) = np.zeros(self.num_envs, np.uint64), mask.nonzero()
        seeds[begun] = worlds.seeds[begun]
        if isinstance(source, Pool):
            return {
                "maze_index": (seeds % len(source.mazes)).astype(int),
                "_maze_index": mask.copy(),
            }
        return {"maze_seed": seeds, "_maze_seed": mask.copy()}

    def _draw_seeds(self, index: int) -> bytes:
        """Draw one maze's next seeds, as its own `MazeEnv` would draw them."""
        source = self._sources[index] = self._sources[index] or seeding.np_random()[0]
        draws = source.integers(SEED_LIMIT, size=_SEEDS_AT_ONCE)
        return self._worlds.choose_seeds(draws).astype("<u8").tobytes()

    def __getstate__(self) -> dict[str, Any]:
        seeds = zip(self._seeds.drawn, self._seeds.used, strict=True)
        return vars(self) | {"_seeds": [drawn[used:] for drawn, used in seeds], "_rollout": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _seeds=Seeds(state["num_envs"], self._draw_seeds))
        self._seeds.drawn[:] = state["_seeds"]
