"""Ways to run clew, and oracles that share no code with it."""

import os
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np

import clew
from clew.generators import ALGORITHMS

ROOT = Path(__file__).parent.parent
DATA = Path(__file__).parent / "data"
PYTHON = os.environ.get("CLEW_TEST_PYTHON", sys.executable)  # tools/packages.py sets this
CLEW = [PYTHON, "-m", "clew"]

VARIANTS = [
    {"algorithm": name, **choice}
    for name, entry in ALGORITHMS.items()
    for choice in [{key: value} for key, values in entry.options.items() for value in values]
    or [{}]
]
ON_ANY_GRID = [v for v in VARIANTS if not ALGORITHMS[v["algorithm"]].by_rows]
GRIDS = [
    {},
    {"shape": "hex"},
    {"shape": "triangle"},
    {"shape": "circle"},
    {"levels": 3},
    {"weave": True},
    {"shape": "octagon"},
    {"shape": "cairo"},
    {"shape": "organic"},
]
WRITINGS = {
    "narrow": ("narrow", {}),
    "broad": ("broad", {}),
    "unicode": ("unicode", {}),
    "json": ("json", {}),
    "csv": ("csv", {}),
    "csv-2": ("csv", {"span": 2}),
    **{f"game-map-{span}": ("game-map", {"span": span}) for span in (1, 2, 3)},
    "blocks": ("game-map", {"wall": "█", "passage": " "}),
    "letters": ("game-map", {"wall": "W", "passage": "o", "span": 1}),
}


WALKABLE = [
    *({"shape": shape} for shape in ("hex", "triangle", "circle", "organic", "cairo", "octagon")),
    {"mask": "icon:heart"},
    {"mask": "icon:ghost", "shape": "hex"},
    {"levels": 2},
]


def named(options):
    return "-".join(f"{value}" if isinstance(value, str) else key for key, value in options.items())


def run(*arguments, command=CLEW, **more):
    more = {"capture_output": True, "encoding": "utf-8", "timeout": 120} | more
    return subprocess.run([*command, *map(str, arguments)], **more)


def assert_refused(result, cause):
    assert result.returncode == 2, result.stderr
    assert result.stderr.count("\n") == 1, result.stderr
    assert cause in result.stderr


def tile_graph(walls):
    """Floor tiles as (x, y), joined where they touch."""
    graph = nx.grid_2d_graph(walls.shape[1], walls.shape[0])
    graph.remove_nodes_from((x, y) for y, x in np.argwhere(walls).tolist())
    return graph


def assert_walks(maze, route):
    assert route.cells[0] == maze.start
    assert route.cells[-1] in maze.finishes
    assert route.steps == len(route.cells) - 1 == len(set(route.cells)) - 1
    assert all(map(maze.is_open, route.cells, route.cells[1:]))


def same_walls(first, second):
    return np.array_equal(first.to_cells().tiles(), second.to_cells().tiles())


def scattered(seed, width=14, height=11, density=0.3):
    """A tile maze with open rooms, islands, and often no route."""
    walls = np.random.default_rng(seed).random((height, width)) < density
    walls[0, 0] = walls[-1, -1] = False
    return clew.Maze.from_tiles(walls, (0, 0), (width - 1, height - 1))


def survives(content):
    """A reader may refuse; what it accepts must be a sound maze."""
    try:
        maze = clew.loads(content)
    except clew.ClewError as error:
        assert "\n" not in str(error)
        return
    assert clew.loads(maze.format("json")) == maze
    assert clew.analyze(maze).regions >= 1


def photograph(width=240, height=300):
    """A face of sorts, with shading, as an array of tones."""
    y, x = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    tones = np.where(x * x / 0.5 + y * y / 0.7 < 1, 215 - 50 * x, 70 + 40 * y)
    for across, down, wide, high in (
        (-0.3, -0.2, 0.14, 0.08),
        (0.3, -0.2, 0.14, 0.08),
        (0, 0.45, 0.3, 0.06),
    ):
        tones[((x - across) / wide) ** 2 + ((y - down) / high) ** 2 < 1] = 20
    return tones.astype(np.uint8)


def as_pam(image):
    header = f"P7\nWIDTH {image.width}\nHEIGHT {image.height}\nDEPTH 4\nMAXVAL 255\nENDHDR\n"
    return header.encode() + image.convert("RGBA").tobytes()
