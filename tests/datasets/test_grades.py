"""Batches with a `difficulty`, and the folders that were written under the first score."""

import json
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, run

import clew
from clew.building import design_search

OLD_GRADED = {
    "graded-json": {"difficulty": "medium", "format": "json"},
    "graded-npz": {"difficulty": "easy", "shard_size": 2, "solutions": True},
    "graded-jsonl": {"difficulty": "easy", "shard_size": 2, "format": "jsonl"}
    | {"algorithm": "wilson", "width": 5, "height": 5},
}
OLD_PLAIN = {
    "plain-json": {"width": 4, "height": 3, "format": "json"},
    "plain-jsonl": {"width": 4, "height": 3, "format": "jsonl", "shard_size": 2}
    | {"algorithm": "wilson", "braid": 0.5},
}


def read_folder(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def copy_old_folder(name, is_finished):
    shutil.copytree(DATA / "old-batches" / name, "data")
    if not is_finished:
        max(Path("data").glob("maze*")).unlink()


@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.parametrize("name", OLD_GRADED)
def test_a_folder_of_the_old_grades_is_refused_and_left_as_it_is(name, is_finished):
    copy_old_folder(name, is_finished)
    before, same = read_folder("data"), OLD_GRADED[name]
    no_room = {"width": 3, "height": 3, "difficulty": "hard"}
    for options in (same, {"algorithm": "recursive-backtracking"} | same, no_room):
        with pytest.raises(
            clew.OptionError, match=r"scored difficulty differently.*use a new folder"
        ):
            clew.save_batch("data", 4, seed=7, **options)
    assert read_folder("data") == before


def test_the_mazes_of_the_old_grades_still_open():
    folder = DATA / "old-batches"
    with np.load(folder / "graded-npz" / "mazes-000002.npz") as shard:
        batch = clew.Batch(**shard)
    assert [clew.solve(maze).steps for maze in batch] == batch.steps.tolist()
    for line in (folder / "graded-jsonl" / "mazes-000000.jsonl").read_text().splitlines():
        row = json.loads(line)
        assert clew.check(clew.loads(row["maze"]), row["answer"]).outcome == "shortest"
    assert all(clew.load(path).is_perfect() for path in folder.glob("graded-json/maze-*"))


@pytest.mark.parametrize("name", OLD_PLAIN)
def test_an_old_folder_without_a_grade_is_finished_with_its_own_mazes(name):
    copy_old_folder(name, is_finished=False)
    clew.save_batch("data", 4, **OLD_PLAIN[name])
    assert read_folder("data").items() >= read_folder(DATA / "old-batches" / name).items()


@pytest.mark.parametrize("algorithms", [(None, "recursive-backtracking")[::way] for way in (1, -1)])
def test_a_folder_tells_designed_mazes_from_the_backtrackers_own(algorithms):
    options = {"difficulty": "easy", "format": "json"}
    clew.save_batch("data", 2, 8, 8, algorithms[0], **options)
    whole = read_folder("data")
    Path("data/maze-000001.json").unlink()
    with pytest.raises(clew.OptionError, match="different value for algorithm"):
        clew.save_batch("data", 2, 8, 8, algorithms[1], **options)
    clew.save_batch("data", 2, 8, 8, algorithms[0], **options)
    assert read_folder("data") == whole


def test_workers_design_the_mazes_that_generate_does():
    with ProcessPoolExecutor(2) as pool:
        batch = clew.generate_batch(2, difficulty="expert", seed=1, unique=True, executor=pool)
    assert [*batch] == [clew.generate(difficulty="expert", seed=maze.seed) for maze in batch]
    assert all(clew.analyze(maze).forks >= 40 for maze in batch)


def test_the_command_designs_them_too():
    options = ("--count", 2, "--difficulty", "medium", "--seed", 1, "--workers", 2)
    assert run("batch", "-O", "data", *options).returncode == 0
    walls = np.load("data/mazes-000000.npz")["walls"]
    assert np.array_equal(walls, clew.generate_batch(2, difficulty="medium", seed=1).walls)


def test_a_few_unique_mazes_cost_few_designs(monkeypatch):
    designs, design = [], design_search.design_grade

    def count(*arguments, **keywords):
        designs.append(arguments)
        return design(*arguments, **keywords)

    monkeypatch.setattr(design_search, "design_grade", count)
    clew.generate_batch(2, difficulty="hard", seed=1, unique=True)
    assert 4 <= len(designs) < 10
