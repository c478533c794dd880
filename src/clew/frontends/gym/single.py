"""The Gymnasium environment that plays one maze at a time."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from clew import checks
from clew.api.maze import Maze
from clew.core.arrays import Array
from clew.frontends.gym.pools import Pool
from clew.frontends.gym.worlds import METADATA, SEED_LIMIT, Worlds

_ACTIONS = [bytes([action]) for action in range(5)]


class MazeEnv(gymnasium.Env[Array, int]):
    """A Gymnasium environment in which an agent walks through one maze at a time.

    Actions 0 to 3 move right, down, left and up. Reaching a finish earns a reward of 1. With the
    Minotaur, action 4 waits, and being caught earns -1 and ends the episode.

    An observation is an array of tiles: 0 is floor, 1 a wall, 2 the player and 3 a finish. 4 to 9
    are keys, 10 to 15 their doors, and 16 to 19 arrows in the order of the actions. In a logic maze
    it has three channels, which docs/research.md describes.

    Each reset generates a new maze, unless you give `maze` or `mazes`. The environment takes the
    arguments of `clew.generate`, except `seed`, and these keywords.

    Args:
        view: "full" (the default) observes the whole maze, and "partial" the tiles around the
            player. "position" observes only the x and y of the player and of the first finish.
        radius: How many tiles a partial view reaches from the player, by default 3.
        maze: A `Maze` to play in every episode.
        mazes: Mazes from which to choose each episode's maze, such as a `Batch`.
        random_ends: With `maze` or `mazes`, move the "start", the "finish" or "both" in each
            episode.
        maze_seeds: The seeds from which each reset chooses, or "any". Logic mazes are slow to
            design, so their default is `range(200)`, and each is designed only once.
        max_steps: Truncate an episode after this many steps, by default four for each cell.
        step_cost: The penalty for a step that does not reach a finish, by default 0.
        render_mode: "ansi" or "rgb_array".

    >>> import gymnasium
    >>> env = gymnasium.make("clew.frontends.gym:clew/Maze-v0", width=8, height=8)
    >>> observation, info = env.reset(seed=1)
    >>> observation.shape, env.unwrapped.maze.width
    ((17, 17), 8)

    Attributes:
        maze: The `Maze` of the current episode.
    """

    metadata = METADATA

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._worlds = Worlds(1, *arguments, **options)
        self.observation_space, self.render_mode = self._worlds.space, self._worlds.render_mode
        self.action_space = spaces.Discrete(self._worlds.actions)  # type: ignore[assignment]
        self.maze = self._worlds.get_maze(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Begin an episode, and return the first observation and a dict of information.

        `seed` seeds the choice of this maze and later ones. With `options={"maze": maze}`, this one
        episode is played in that maze. The dict holds "maze_seed" if the seed is known, or
        "maze_index" if the maze is one of `mazes`.

        >>> from clew.frontends.gym import MazeEnv
        >>> observation, info = MazeEnv(3, 1).reset(seed=1)
        >>> print(observation)
        [[1 1 1 1 1 1 1]
         [1 2 0 0 0 3 1]
         [1 1 1 1 1 1 1]]
        """
        super().reset(
            seed=None if seed is None else checks.check_integer("`seed`", seed, 0, 2**128)
        )
        maze = self._worlds.choose_source(options)
        info: dict[str, Any] = {}
        if not isinstance(maze, Maze):
            key = self._worlds.choose_seed(int(self.np_random.integers(SEED_LIMIT)))
            info = {"maze_index": key % len(maze.mazes)} if isinstance(maze, Pool) else {}
            maze = Maze(self._worlds.build(key))
        self.maze = maze
        self._worlds.arena.begin_episode(0, maze.layout)
        # A vector environment gathers these in an array of their type, and int64 is too small.
        info = info or ({} if maze.seed is None else {"maze_seed": np.uint64(maze.seed)})
        return self._worlds.observe_first(), info

    def step(self, action: int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Take an action, and return `(observation, reward, terminated, truncated, info)`.

        >>> from clew.frontends.gym import MazeEnv
        >>> env = MazeEnv(2, 1)
        >>> observation, info = env.reset(seed=1)
        >>> env.step(0)[1:]
        (1.0, True, False, {})
        """
        if type(action) is not int or not 0 <= action < self._worlds.actions:
            is_boxed = getattr(action, "shape", None) == (1,)  # as some agents give it
            given = action[0] if is_boxed else action  # type: ignore[index]
            action = checks.check_integer("`action`", given, 0, self._worlds.actions - 1)
        arena = self._worlds.arena
        arena.step(_ACTIONS[action])
        seen = self._worlds.observe_first()
        return seen, arena.rewards[0], arena.terminated[0] > 0, arena.truncated[0] > 0, {}

    def render(self) -> Any:
        """Draw the game as text or as an RGB array, as `render_mode` says.

        >>> from clew.frontends.gym import MazeEnv
        >>> env = MazeEnv(3, 1, render_mode="ansi")
        >>> observation, info = env.reset(seed=1)
        >>> print(env.render().strip())
        #######
        #@   F#
        #######
        """
        return self._worlds.render(0)
