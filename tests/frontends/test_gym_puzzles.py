"""Both environments play logic puzzles, and show all that is needed to solve them."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import clew
from clew.frontends.gym import MazeEnv, MazeVectorEnv
from clew.rules import LOGIC_RULES

NAME = "clew/Maze-v0"
ACTIONS = ["right", "down", "left", "up", "wait"]
KINDS = [*({"rule": rule} for rule in LOGIC_RULES), {"follow": "MAZE"}]


def read_plane(seen, channel):
    return {(x, y): int(n) for (y, x), n in np.ndenumerate(seen[1::2, 1::2, channel]) if n}


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_puzzle_is_won_by_its_answer_in_both_environments(kind):
    env = gymnasium.make(NAME, difficulty="easy", maze_seeds=[1], **kind).unwrapped
    check_env(env, skip_render_check=True)
    assert env.action_space.n == 4 + (kind.get("rule") == "minotaur")
    env.reset()
    many = MazeVectorEnv(2, maze=env.maze)
    many.reset()
    moves = clew.solve(env.maze).moves
    for number, move in enumerate(moves, 1):
        env = pickle.loads(pickle.dumps(env))
        seen, reward, has_ended, _, _ = env.step(ACTIONS.index(move))
        assert (reward, has_ended) == (number == len(moves),) * 2
        assert seen in env.observation_space
        assert np.array_equal(many.step([ACTIONS.index(move)] * 2)[0][1], seen)


def test_the_observation_shows_marks_and_states():
    def observe(maze, *actions):
        env = MazeEnv(maze=maze)
        seen = [env.reset()[0], *(env.step(action)[0] for action in actions)][-1]
        return read_plane(seen, 1), read_plane(seen, 2)

    assert observe(clew.loads("1 2\n1 0", rule="jumps"), 0) == (
        {(0, 0): 1, (1, 0): 2, (0, 1): 1},
        {},
    )
    word = clew.loads("C A\nQ T", follow="CAT")
    assert observe(word, 0) == ({(0, 0): 1, (1, 0): 2, (1, 1): 3}, {(1, 0): 3})
    assert observe(clew.generate(1, 3).with_rule("no-left-turn"), 1) == ({}, {(0, 1): 2})
    portals = clew.generate(rule="portals", difficulty="easy", seed=1)
    marks = observe(portals)[0]
    assert marks.keys() == portals.rule.portals.keys()
    assert all(marks[one] == marks[twin] for one, twin in portals.rule.portals.items())
    colors = clew.generate(rule="colors", difficulty="easy", seed=1)
    assert observe(colors) == ({}, {colors.start: 1})


@pytest.mark.parametrize("view", ["full", "partial"])
def test_being_caught_ends_an_episode_in_both_environments_alike(view):
    options = {"rule": "minotaur", "difficulty": "easy", "maze_seeds": range(2), "view": view}
    fast, slow = (
        gymnasium.make_vec(NAME, 2, mode, **options) for mode in ("vector_entry_point", "sync")
    )
    assert np.array_equal(fast.reset(seed=1)[0], slow.reset(seed=1)[0])
    catches = 0
    for actions in np.random.default_rng(1).integers(5, size=(60, 2)):
        results = fast.step(actions)
        assert all(map(np.array_equal, results[:4], slow.step(actions)[:4]))
        for seen, reward, has_ended in zip(*results[:3], strict=True):
            is_caught = bool(seen[..., 1][seen[..., 0] == 2].any())
            assert (reward == -1) == is_caught <= has_ended
            catches += is_caught
    assert catches


def test_a_puzzle_needs_an_environment_with_its_spaces():
    with pytest.raises(clew.OptionError, match="observation and action spaces do not cover"):
        MazeEnv(3, 3).reset(options={"maze": clew.generate(3, 3).with_rule("ice")})
    with pytest.raises(clew.OptionError, match="from 0 to 3"):
        MazeEnv(maze=clew.generate(3, 3).with_rule("ice")).step(4)


@pytest.mark.parametrize("seeds", [[], "all", [-1], range(0), 5])
def test_wrong_seeds_are_refused(seeds):
    with pytest.raises(clew.OptionError, match="maze_seeds"):
        MazeEnv(3, 3, maze_seeds=seeds)
