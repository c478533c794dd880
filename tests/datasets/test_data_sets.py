"""Wishes for a data set, its lines and pairs, and a batch as a sequence."""

import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
import yaml
from helpers import GRIDS, assert_refused, named, run
from PIL import Image

import clew


def rows_in(folder):
    shards = sorted(Path(folder).glob("**/*.jsonl"))
    return [json.loads(line) for shard in shards for line in shard.read_text().splitlines()]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def test_random_ends_are_any_two_cells_equally_often():
    batch = clew.generate_batch(6000, 3, 2, seed=1, ends="random")
    pairs = Counter(map(tuple, np.hstack([batch.starts, batch.finishes]).tolist()))
    assert len(pairs) == 30
    assert 150 < min(pairs.values()) <= max(pairs.values()) < 250


@pytest.mark.parametrize("grid", GRIDS, ids=named)
@pytest.mark.parametrize("ends", ["corners", "random", "dead-ends"])
def test_ends_and_steps_are_as_wished(grid, ends):
    for seed in range(8):
        options = {"ends": ends, "min_steps": 14, "max_steps": 20, "seed": seed, **grid}
        maze = clew.generate(7, 6, "wilson", **options)
        graph = maze.to_networkx()
        assert 14 <= nx.shortest_path_length(graph, maze.start, maze.finishes[0]) <= 20
        assert (
            ends != "dead-ends" or graph.degree[maze.start] == graph.degree[maze.finishes[0]] == 1
        )
        assert (maze.seed, maze) == (seed, clew.generate(7, 6, "wilson", **options))


def test_a_maze_that_meets_the_wish_is_the_seeds_own():
    maze = clew.generate(seed=3)
    assert clew.generate(seed=3, min_steps=clew.solve(maze).steps) == maze


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("generate --min-steps 100", "no route through 100 cells"),
        ("generate --min-steps 9 --max-steps 8", "more than --max-steps"),
        ("generate -W 5 -H 5 --max-steps 7", "has at least 8 steps: raise --max-steps"),
        ("generate -W 1 -H 1 --ends random", "too few suitable cells"),
        ("generate -A percolation --keys 1", "parts of the maze unconnected"),
        ("batch -O d --count 193 -W 3 -H 3 -A wilson --unique --workers 1", "only 192"),
        ("batch -O d --count 3 --format npz --maze-format broad", "requires --format jsonl"),
        (
            "batch -O d --count 3 --shape circle --format jsonl --answer-format letters",
            "no direction names",
        ),
    ],
)
def test_a_wish_that_cannot_be_met(arguments, words):
    assert_refused(run(*arguments.split()), words)
    assert not Path("d").exists()


@pytest.mark.parametrize("shape", ["square", "hex", "octagon"])
def test_percolation_opens_each_wall_by_chance(shape):
    def passages(algorithm, chance):
        maze = clew.generate(100, 100, algorithm, seed=1, shape=shape, percolation=chance)
        return {*map(frozenset, maze.to_networkx().edges)}

    every, tree = passages("percolation", 1), passages("prim", 0)
    assert not passages("percolation", 0)
    assert len(passages("percolation", 0.3)) / len(every) == pytest.approx(0.3, abs=0.015)
    assert tree < (opened := passages("prim", 0.2))
    assert len(opened - tree) / len(every - tree) == pytest.approx(0.2, abs=0.015)


def test_unique_keeps_the_first_of_each_in_any_part_and_on_any_workers():
    plain = clew.generate_batch(3000, 3, 3, "wilson", seed=1)
    _, firsts = np.unique(plain.walls, axis=0, return_index=True)
    with ThreadPoolExecutor(3) as pool:
        batch = clew.generate_batch(192, 3, 3, "wilson", seed=1, unique=True, executor=pool)
    assert batch.seeds.tolist() == plain.seeds[np.sort(firsts)].tolist()
    part = clew.generate_batch(20, 3, 3, "wilson", seed=1, unique=True, first=150)
    assert [*part] == [*batch[150:170]]
    assert part.indices[0] == 150


@pytest.mark.parametrize("format", ["npz", "jsonl", "tokens"])
def test_a_run_with_every_wish_resumes_to_the_same_files(format):
    arguments = f"--count 90 -W 3 -H 3 -A wilson --seed 1 --format {format} --unique --ends random "
    arguments += "--min-steps 4 --split train=0.8,test=0.2" + " --shard-size 20" * (
        format != "tokens"
    )
    assert run("batch", "-O", "a", *arguments.split(), "--workers", 2).returncode == 0
    whole = contents("a")
    for path in sorted(Path("a/train").iterdir())[1::2]:
        path.unlink()
    assert run("batch", "-O", "a", *arguments.split(), "--workers", 1).returncode == 0
    assert contents("a") == whole
    assert_refused(run("batch", "-O", "a", *arguments.replace("--unique", "").split()), "unique")


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({}, {}),
        ({"algorithm": "percolation"}, {}),
        ({"algorithm": "percolation"}, {"maze_format": "broad"}),
        ({}, {"maze_format": "narrow", "answer_format": "letters"}),
        ({}, {"maze_format": "game-map", "answer_format": "positions"}),
        ({"shape": "hex"}, {}),
        ({"shape": "circle"}, {}),
        ({"keys": 1}, {}),
    ],
)
def test_each_line_remakes_its_maze_and_its_answer_scores(options, lines):
    options |= {"width": 5, "height": 4, "ends": "random"}
    clew.save_batch("data", 30, seed=1, format="jsonl", **options, **lines)
    rows = rows_in("data")
    assert [row["index"] for row in rows] == [*range(30)]
    for row in rows:
        maze = clew.generate(seed=int(row["seed"]), **options)
        if row["unit"] == "tiles":
            walls, maze = maze.tiles(), clew.loads(row["maze"])
            assert (maze.to_cells().tiles() == walls).all()
        route = clew.solve(maze)
        assert [row["start"], *row["finishes"]] == [[*end] for end in (maze.start, *maze.finishes)]
        assert row["steps"] == (route.steps if route else -1)
        assert clew.check(maze, row["answer"]).outcome == ("shortest" if route else "no-route")
    result = run("check", "data/mazes-000000.jsonl", "--field", "answer", "--json")
    assert sum(row["shortest"] + row["no_route"] for row in json.loads(result.stdout)[-1:]) == 30


@pytest.mark.filterwarnings("ignore:no maze fell")
def test_the_card_names_the_shards_and_none_is_empty():
    split = "train=0.9,test=0.1,spare=0"
    clew.save_batch("data", 60, seed=1, format="jsonl", split=split, shard_size=5)
    listed = dict(re.findall(r'split: "(\w+)"\n +path: (.*)', Path("data/README.md").read_text()))
    shards = [shard for path in listed.values() for shard in Path("data").glob(path)]
    assert [*listed] == ["train", "test"]
    assert min(shard.stat().st_size for shard in shards) > 0
    assert sum(len(shard.read_text().splitlines()) for shard in shards) == 60


def test_the_card_gives_each_split_a_name_that_datasets_takes():
    names = {"1": "1", "on": "on", "All": "All_", "held-out": "held_out_", "held_out": "held_out"}
    with pytest.warns(UserWarning, match="cannot have a split named") as warned:
        clew.save_batch("data", 60, seed=1, format="jsonl", split=dict.fromkeys(names, 0.2))
    assert len(warned) == 2
    (config,) = yaml.safe_load(Path("data/README.md").read_text().split("---")[1])["configs"]
    assert {each["path"].split("/")[0]: each["split"] for each in config["data_files"]} == names


def test_pairs_at_one_pixel_a_tile():
    sizes = "--wall-size 1 --passage-size 1 --margin 0"
    colours = "--route-color blue --start-color lime --finish-color red"
    mazes = "--count 6 --seed 1 -A percolation --percolation 0.6"
    run(*f"batch -O p {mazes} --format png --solutions {sizes} {colours}".split())
    batch = clew.generate_batch(6, algorithm="percolation", percolation=0.6, seed=1, solutions=True)
    assert batch.steps.min() < 0 < batch.steps.max()
    for index in range(6):
        for end, route in (("", []), ("-answer", batch.solutions[index])):
            wanted = np.where(batch.walls[index, ..., None], 0, [255] * 3)
            wanted[route] = (0, 0, 255)
            wanted[1, 1], wanted[-2, -2] = (0, 255, 0), (255, 0, 0)
            assert np.array_equal(Image.open(f"p/maze-{index:06}{end}.png").convert("RGB"), wanted)


def test_a_folder_of_single_solved_pictures_is_finished_as_it_began():
    clew.save_batch("p", 3, seed=1, format="png", solutions=True, format_options={"solution": True})
    whole = contents("p")
    Path("p/maze-000001.png").unlink()
    clew.save_batch("p", 3, seed=1, format="png", solutions=True)
    assert contents("p") == whole
    assert len([*Path("p").glob("*.png")]) == 3


def test_a_formatter_of_ones_own():
    def moves(maze, solution, sep):
        return sep.join(solution.moves)

    options = {"seed": 1, "solutions": True, "format_options": {"sep": "/"}, "extension": ".moves"}
    clew.save_batch("own", 3, format=moves, **options)
    for index, maze in enumerate(clew.generate_batch(3, seed=1)):
        assert Path(f"own/maze-{index:06}.moves").read_text() == "/".join(clew.solve(maze).moves)
    with pytest.raises(clew.OptionError, match="different value for format"):
        clew.save_batch("own", 3, format=lambda maze, **_: "", **options)


@pytest.mark.parametrize(
    "options", [{}, {"ends": "random", "braid": 0.5}, {"text": "L"}, {"rooms": 2}]
)
def test_a_batch_is_a_sequence_of_mazes(options):
    batch = clew.generate_batch(12, 9, 8, seed=1, solutions=True, **options)
    mazes = [clew.generate(9, 8, seed=seed, **options) for seed in batch.seeds]
    assert ([*batch], batch[-1], batch[np.int8(3)].seed) == (mazes, mazes[-1], mazes[3].seed)
    assert ([*batch[2:9:3]], [*batch[[5, 0]]]) == (mazes[2:9:3], [mazes[5], mazes[0]])
    long = batch[batch.steps > batch.steps.min()]
    assert [clew.solve(maze).steps for maze in long] == long.steps.tolist()
    for wrong in (12, (0, 1), None):
        with pytest.raises(IndexError):
            batch[wrong]
