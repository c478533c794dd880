import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import clew

NAME = "clew.frontends.gym:clew/Maze-v0"
COPIES = [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("seed", [0, 2**63, 2**64 - 1])
def test_a_vector_environment_takes_any_mazes_seed(seed):
    _, info = gymnasium.make_vec(NAME, 2, maze=clew.generate(3, 3, seed=seed)).reset()
    assert info["maze_seed"].tolist() == [seed, seed]


@pytest.mark.parametrize("grade", ["medium", "expert"])
def test_both_environments_play_in_designed_mazes_of_one_size(grade):
    env, envs = (
        gymnasium.make(NAME, difficulty=grade),
        gymnasium.make_vec(NAME, 2, difficulty=grade),
    )
    seen, info = envs.reset(seed=1)
    assert seen in envs.observation_space and np.array_equal(env.reset(seed=1)[0], seen[0])
    assert env.unwrapped.maze == clew.generate(difficulty=grade, seed=int(info["maze_seed"][0]))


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


GAPPED = clew.loads("+ +-+-+\n|     |\n+-+ + +\n|   | |\n+-+-+ +\n")
POOL = [GAPPED, clew.generate(2, 2, seed=1), clew.Maze.from_tiles([[0, 0, 1], [1, 0, 0]])]
KINDS = [
    {"width": 2, "height": 3},
    {"width": 3, "height": 3, "view": "partial", "radius": 2, "step_cost": 0.1, "ends": "random"},
    {
        "width": 7,
        "height": 6,
        "rooms": 1,
        "sparse": 0.5,
        "max_steps": 5,
        "finish": [(1, 0), (0, 2)],
    },
    {"maze": GAPPED, "max_steps": 20},
    {"maze": clew.Maze.from_tiles([[0, 0, 1], [1, 0, 0]]), "view": "partial"},
]
ALL_KINDS = [
    *KINDS,
    {"mazes": POOL, "max_steps": 9},
    {"maze": GAPPED, "random_ends": "finish", "max_steps": 9},
    *(
        {**kind, "view": "position", "max_steps": 9, "step_cost": 0.25}
        for kind in [
            {"width": 3, "height": 2},
            {"maze": GAPPED},
            {"mazes": POOL, "random_ends": "both"},
            {"maze": clew.generate(2, 2, seed=1).with_rule("ice")},
        ]
    ),
]


def assert_same(ours, theirs):
    *arrays, info = ours
    for one, other in zip(arrays, theirs, strict=False):
        assert one.dtype == other.dtype
        assert np.array_equal(one, other)
    assert data_equivalence(info, theirs[-1], exact=True)


@pytest.mark.parametrize("kind", ALL_KINDS)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_environment_matches_single_ones_step_for_step(kind, mode):
    ours = gymnasium.make_vec(NAME, 3, autoreset_mode=mode, **kind)
    theirs = gymnasium.make_vec(NAME, 3, "sync", {"autoreset_mode": mode}, **kind)
    assert type(ours).__name__ == "MazeVectorEnv"
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert_same(ours.reset(seed=5), theirs.reset(seed=5))
    ends = np.zeros(2)
    for actions in np.random.default_rng(1).integers(4, size=(800, 3)):
        assert_same(result := ours.step(actions), theirs.step(actions))
        ends += np.sum(result[2:4], axis=1)
        if mode is AutoresetMode.DISABLED and (mask := result[2] | result[3]).any():
            assert_same(*(env.reset(options={"reset_mask": mask}) for env in (ours, theirs)))
    assert ends.min() > 0


@pytest.mark.parametrize("kind", KINDS)
def test_an_environment_keeps_the_games_rules(kind):
    env = gymnasium.make(NAME, **kind | {"view": "full", "max_steps": 99})
    for seed in range(8):
        seen, _ = env.reset(seed=seed)
        maze = env.unwrapped.maze
        session, scale = clew.Session(maze), 2 - maze.is_tiled
        for action in np.random.default_rng(seed).integers(4, size=40).tolist():
            wanted = maze.tiles().astype(np.uint8)
            for (x, y), mark in [*((end, 3) for end in maze.finishes), (session.position, 2)]:
                wanted[scale * y + scale - 1, scale * x + scale - 1] = mark
            assert np.array_equal(seen, wanted)
            session.act(action)
            seen, _, has_won, _, _ = env.step(action)
            assert has_won == session.won


@pytest.mark.parametrize("copied", COPIES)
def test_a_copy_of_a_vector_environment_goes_on_too(copied):
    env = gymnasium.make_vec(NAME, 4, width=2, height=2, view="partial", max_steps=3)
    env.reset(seed=[1, 2, 3, 4])
    env.reset(options={"maze": clew.generate(9, 9, seed=1), "reset_mask": np.arange(4) == 1})
    assert [maze.width for maze in env.mazes] == [2, 9, 2, 2]
    for actions in np.random.default_rng(1).integers(4, size=(9, 4)):
        twin = copied(env)
        assert_same(env.step(actions), twin.step(actions))


@pytest.mark.parametrize("actions", [[0, 4], [0, -1], [0, 256], [0.0, 1.0], [0], None])
def test_wrong_actions_are_refused(actions):
    env = gymnasium.make_vec(NAME, 2)
    env.reset()
    with pytest.raises(clew.OptionError, match="2 whole numbers"):
        env.step(actions)


@pytest.mark.parametrize("kind", ALL_KINDS)
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_block_of_actions_does_what_its_steps_do(kind, mode, monkeypatch):
    monkeypatch.setattr("clew.frontends.gym.vector._STEPS_AT_ONCE", 20)
    blocks, steps = (
        gymnasium.make_vec(NAME, 3, autoreset_mode=mode, render_mode="ansi", **kind) for _ in "ab"
    )
    assert_same(blocks.reset(seed=5), steps.reset(seed=5))
    random = np.random.default_rng(1)
    for length in [1, 7, 1, 9, 40, 2, 10, 100] * 2:
        actions = random.integers(4, size=(length, 3))
        expected = map(np.array, zip(*(steps.step(row)[:4] for row in actions), strict=True))
        assert_same((*blocks.step_block(actions), {}), (*expected, {}))
        assert blocks.mazes == steps.mazes
        if length % 2:
            assert_same(blocks.step(actions[0]), steps.step(actions[0]))
        else:
            blocks = pickle.loads(pickle.dumps(blocks))
        assert blocks.render() == steps.render()


def test_positions_are_the_players_and_the_finishs_cells():
    env = gymnasium.make(NAME, maze=GAPPED, view="position")
    seen = [env.reset()[0], *(env.step(action)[0] for action in (0, 3, 0, 1))]
    assert [each.tolist() for each in seen] == [
        [*at, 2, 1] for at in [(0, 0), (1, 0), (1, 0), (2, 0), (2, 1)]
    ]


def test_a_pool_keeps_training_and_test_mazes_apart():
    batch = clew.generate_batch(12, 4, 4, seed=1, unique=True)
    env, drawn = gymnasium.make(NAME, mazes=batch[:8]), set()
    for seed in range(100):
        index = env.reset(seed=seed)[1]["maze_index"]
        assert env.unwrapped.maze == batch[index]
        drawn.add(index)
    assert drawn == {*range(8)}


@pytest.mark.parametrize(("ends", "pairs"), [("start", 5), ("finish", 5), ("both", 30)])
def test_random_ends_take_every_place_that_has_a_route(ends, pairs):
    maze = clew.Maze.from_tiles([[0, 0, 0, 1, 0], [0, 0, 0, 1, 0]]).with_ends((0, 0), (2, 1))
    envs = gymnasium.make_vec(NAME, 500, maze=maze, random_ends=ends, view="position")
    seen = np.unique(envs.reset(seed=1)[0], axis=0)
    assert len(seen) == pairs and seen[:, ::2].max() == 2
    assert (seen[:, :2] != seen[:, 2:]).any(axis=1).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mazes": []}, "at least one"),
        ({"mazes": [1]}, "Maze"),
        ({"mazes": POOL, "maze": GAPPED}, "not both"),
        ({"mazes": POOL, "width": 3}, "width"),
        ({"random_ends": "both"}, "needs maze or mazes"),
        ({"maze": clew.generate(6, 6, seed=1, keys=1), "random_ends": "start"}, "a rule"),
    ],
)
def test_a_pool_that_cannot_be_played_is_refused(options, cause):
    with pytest.raises(clew.OptionError, match=cause):
        gymnasium.make(NAME, **options)
