import json
import os
import signal
import subprocess
import time
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import CLEW, assert_refused, named, run
from systems import require_posix

import clew
import clew.frontends.gym


def assert_same(first, second):
    assert first.arrays().keys() == second.arrays().keys()
    assert all(map(np.array_equal, first.arrays().values(), second.arrays().values()))


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    "options",
    [{}, {"algorithm": "eller"}, {"braid": 0.5, "ends": "longest"}, {"rooms": 1}, {"text": "T"}],
    ids=named,
)
def test_each_maze_can_be_remade_alone(options):
    batch = clew.generate_batch(12, 7, 5, seed=1, solutions=True, **options)
    for index in range(12):
        maze = clew.generate(7, 5, seed=batch.seeds[index], **options)
        assert np.array_equal(batch.walls[index], maze.tiles())
        assert (tuple(batch.starts[index]), tuple(batch.finishes[index])) == (
            maze.start,
            *maze.finishes,
        )
        route = clew.solve(maze)
        x, y = 2 * np.array(route.cells).T + 1
        assert batch.solutions[index, y, x].all()
        assert batch.solutions[index].sum() == 2 * route.steps + 1 == 2 * batch.steps[index] + 1
        assert not (batch.solutions[index] & batch.walls[index]).any()
    alone = clew.generate_batch(1, 7, 5, seed=1, first=9, **options)
    assert np.array_equal(alone.walls[0], batch.walls[9])


@pytest.mark.parametrize("count", [0, 1, 2, 5000])
def test_the_layout_is_the_same_for_every_count(count):
    arrays = clew.generate_batch(count, 8, 6, solutions=True, split="all=1").arrays()
    assert {name: (array.shape, array.dtype.name) for name, array in arrays.items()} == {
        "walls": ((count, 13, 17), "bool"),
        "starts": ((count, 2), "int32"),
        "finishes": ((count, 2), "int32"),
        "seeds": ((count,), "uint64"),
        "indices": ((count,), "int64"),
        "solutions": ((count, 13, 17), "bool"),
        "steps": ((count,), "int32"),
        "splits": ((count,), "str96"),
    }


def test_any_executor_gives_the_same_arrays():
    from distributed import Client

    arguments, options = (40, 300, 200), {"seed": 1, "solutions": True}
    expected = clew.generate_batch(*arguments, **options)
    for pool in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, get_context("spawn"))):
        with pool:
            assert_same(clew.generate_batch(*arguments, executor=pool, **options), expected)
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        assert_same(
            clew.generate_batch(*arguments, executor=client.get_executor(), **options), expected
        )
        clew.save_batch("data", *arguments, executor=client.get_executor(), **options)
    walls = np.concatenate([np.load(path)["walls"] for path in sorted(Path("data").glob("*.npz"))])
    assert np.array_equal(walls, expected.walls)


def test_no_maze_is_in_two_splits_even_at_3_by_3():
    arguments = ("--count", 6000, "-W", 3, "-H", 3, "-A", "wilson", "--shard-size", 1000)
    assert run("batch", "-O", "data", *arguments, "--split", "train=0.9,test=0.1").returncode == 0
    train, test = (
        [
            walls.tobytes()
            for path in Path("data", name).iterdir()
            for walls in np.load(path)["walls"]
        ]
        for name in ("train", "test")
    )
    assert not set(train) & set(test)
    assert (len(train + test), len(set(train + test))) == (6000, 192)
    assert 0.04 < len(test) / 6000 < 0.16
    with pytest.warns(UserWarning, match="is empty, because"):
        clew.save_batch("tiny", 50, 1, 1, split="a=0.5,b=0.5")


def test_files_hold_the_same_series_in_the_same_splits():
    split = {"a": 0.5, "b": 0.5}
    clew.save_batch("data", 40, 5, 4, seed=2, format="json", split=split)
    batch = clew.generate_batch(40, 5, 4, seed=2, split=split)
    for index, (walls, name) in enumerate(zip(batch.walls, batch.splits, strict=True)):
        assert np.array_equal(clew.load(f"data/{name}/maze-{index:06}.json").tiles(), walls)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_resumes(stop):
    require_posix("POSIX signals")
    arguments = ["batch", "--count", "30000", "-W", "4", "-H", "4", "--shard-size", "40", "-O"]
    process = subprocess.Popen(
        [*CLEW, *arguments, "data"], stderr=subprocess.PIPE, start_new_session=True
    )
    while len(list(Path().glob("data/*.npz"))) < 5:
        assert process.poll() is None
        time.sleep(0.002)
    os.killpg(process.pid, signal.Signals[stop])
    assert b"Traceback" not in process.communicate()[1]
    shards = list(Path("data").glob("*.npz"))
    assert len(shards) < 750
    assert all(len(np.load(path)["walls"]) == 40 for path in shards)
    assert run(*arguments, "data").returncode == 0
    seed = json.loads(Path("data/batch.json").read_text())["seed"]
    assert run(*arguments, "whole", "--seed", seed, "--workers", 1).returncode == 0
    assert contents("data") == contents("whole")
    assert_refused(run(*arguments, "data", "-A", "prim"), "different value for algorithm")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 10**11}, "GiB"),
        ({"count": -1}, "count must be"),
        ({"shape": "hex"}, "format='json'"),
        ({"split": "train=0.9"}, "add up to 0.9"),
        ({"split": "../up=1"}, "name"),
        ({"split": "train"}, "must look like"),
    ],
)
def test_bad_batches(options, cause):
    with pytest.raises(clew.OptionError, match=cause):
        clew.generate_batch(**{"count": 3} | options)


@pytest.mark.parametrize("view", ["full", "partial"])
@pytest.mark.parametrize("render_mode", ["ansi", "rgb_array"])
def test_gymnasiums_own_check(view, render_mode):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make("clew/Maze-v0", view=view, render_mode=render_mode).unwrapped)


def test_an_episode():
    env = gymnasium.make(
        "clew/Maze-v0", width=5, height=4, view="partial", radius=2, render_mode="ansi"
    )
    observation, info = env.reset(seed=1)
    maze = clew.generate(5, 4, seed=info["maze_seed"])
    padded, cells = np.pad(maze.tiles(), 2, constant_values=True), clew.solve(maze).cells
    assert env.render().splitlines()[1][:2] == "#@"
    assert env.step(3)[1:4] == (0, False, False)
    for (x, y), step in zip(cells[1:], np.diff(cells, axis=0).tolist(), strict=True):
        observation, reward, is_over, _, _ = env.step(
            [[1, 0], [0, 1], [-1, 0], [0, -1]].index(step)
        )
        assert np.array_equal(
            observation == 1, padded[2 * y + 1 : 2 * y + 6, 2 * x + 1 : 2 * x + 6]
        )
        assert (observation[2, 2], reward, is_over) == (2, (x, y) == (4, 3), (x, y) == (4, 3))
    env.reset()
    assert [env.step(3)[3] for _ in range(80)] == [False] * 79 + [True]
