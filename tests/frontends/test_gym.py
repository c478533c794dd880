import copy
import pickle

import gymnasium
import numpy as np
import pytest

import clew

NAME = "clew.frontends.gym:clew/Maze-v0"
COPIES = [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("seed", [0, 2**63, 2**64 - 1])
def test_a_vector_environment_takes_any_mazes_seed(seed):
    _, info = gymnasium.make_vec(NAME, 2, maze=clew.generate(3, 3, seed=seed)).reset()
    assert info["maze_seed"].tolist() == [seed, seed]


@pytest.mark.parametrize("copied", COPIES)
def test_a_copy_goes_on_as_the_original_does(copied):
    def episode(env):
        steps = [env.step(action)[0] for action in [0, 1, 1, 2, 0, 0, 3, 1]]
        return np.array([*steps, env.reset()[0]])

    env = gymnasium.make(NAME, width=4, height=4)
    env.reset(seed=1)
    env.step(1)
    twin = copied(env)
    assert np.array_equal(episode(env), episode(twin))


@pytest.mark.parametrize("copied", [*COPIES, copy.copy])
def test_a_copy_of_a_session_is_a_game_of_its_own(copied):
    session = clew.Session(clew.generate(9, 9, seed=1), fog=True)
    session.act(clew.Action.SOLVE)
    session.tick(0.5)
    twin, before = copied(session), (session.focus, len(session.seen))
    twin.tick(1)
    assert (session.focus, len(session.seen)) == before
    session.tick(1)
    assert (session.focus, session.seen) == (twin.focus, twin.seen)


def test_reset_plays_a_given_maze_once():
    env, maze = gymnasium.make(NAME, width=4, height=3), clew.generate(4, 3, seed=5)
    assert np.array_equal(env.reset(seed=1, options={"maze": maze})[0] == 1, maze.tiles())
    env.reset()
    assert env.unwrapped.maze != maze
    with pytest.raises(clew.OptionError, match="one size"):
        env.reset(options={"maze": clew.generate(5, 5)})
