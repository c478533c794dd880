"""A batch folder is whole, and holds one series only."""

import os
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, assert_refused, run

import clew

GENERATOR = """
def carve(carver, rng):
    for cell in carver.cells():
        if ways := carver.neighbours(cell) & {}:
            carver.carve(cell, rng.pick(ways))
"""


def towards(ways):
    def carve(carver, rng):
        for cell in carver.cells():
            if choices := carver.neighbours(cell) & ways[0]:
                carver.carve(cell, rng.pick(choices))

    return carve


def test_dask_writes_a_deleted_folder_again():
    from distributed import Client

    with Client(processes=False, n_workers=1, dashboard_address=None) as client:
        for _ in range(40):
            clew.save_batch("data", 4, 3, 3, seed=1, executor=client.get_executor())
            assert len(np.load("data/mazes-000000.npz")["walls"]) == 4
            shutil.rmtree("data")


def test_files_that_are_not_there_at_the_end_are_an_error():
    class Elsewhere:
        def submit(self, function, *arguments):
            future = Future()
            future.set_result(function(*arguments))
            os.unlink("data/mazes-000000.npz")
            return future

    with pytest.raises(clew.FileError, match="was not written"):
        clew.save_batch("data", 4, executor=Elsewhere())


def test_an_edited_generator_does_not_resume():
    command = ("batch", "-O", "data", "--count", 4, "--shard-size", 2, "-A", "g.py:carve")
    Path("g.py").write_text(GENERATOR.format(3))
    assert run(*command).returncode == 0
    os.unlink("data/mazes-000002.npz")
    Path("g.py").write_text(GENERATOR.format(12))
    assert_refused(run(*command), "different value for generator")
    Path("g.py").write_text(GENERATOR.format(3))
    assert run(*command).returncode == 0
    assert Path("data/mazes-000002.npz").exists()


@pytest.mark.parametrize("format", ["npz", "json"])
def test_another_closure_of_the_same_name_does_not_resume(format):
    for _ in range(2):
        clew.save_batch("data", 4, algorithm=towards([3]), format=format)
    with pytest.raises(clew.OptionError, match="from a different generator"):
        clew.save_batch("data", 4, algorithm=towards([12]), format=format)


def test_a_mask_that_is_edited_in_mid_run_changes_nothing():
    Path("mask.txt").write_text("##.\n.##\n")
    with ThreadPoolExecutor(1) as pool, clew.reporting(lambda *_: Path("mask.txt").write_text("#")):
        clew.save_batch("data", 70, mask="mask.txt", format="json", executor=pool)
    assert {len(clew.load(path).cells()) for path in Path("data").glob("maze-*")} == {4}


def test_a_folder_that_is_in_use_is_refused():
    seconds = []
    with clew.reporting(
        lambda *_: seconds or seconds.append(run("batch", "-O", "data", "--count", 3))
    ):
        clew.save_batch("data", 3)
    assert_refused(seconds[0], "in use by another run")
    assert sorted(os.listdir("data")) == ["batch.json", "mazes-000000.npz"]


def test_a_shard_holds_the_documented_arrays_only():
    clew.save_batch("data", 2)
    assert set(np.load("data/mazes-000000.npz")) == {
        "walls",
        "starts",
        "finishes",
        "seeds",
        "indices",
    }


def test_a_folder_from_version_0_1_resumes():
    shutil.copytree(DATA / "version-1" / "batch", "data")
    arguments = ("--count", 4, "--shard-size", 2, "-W", 3, "-H", 2, "--braid", 0.5, "--solutions")
    assert run("batch", "-O", "data", *arguments).returncode == 0
    walls = np.concatenate([np.load(path)["walls"] for path in sorted(Path("data").glob("*.npz"))])
    assert np.array_equal(walls, clew.generate_batch(4, 3, 2, seed=7, braid=0.5).walls)


def test_arrays_take_one_finish_only():
    assert clew.generate_batch(2, finish=(3, 4)).finishes.tolist() == [[3, 4]] * 2
    with pytest.raises(clew.OptionError, match="one finish"):
        clew.generate_batch(2, finish=[(3, 4), (1, 1)])
