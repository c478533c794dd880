"""Figures for what has no peer. Each function yields rows of a job and its figure."""

import sys

from PIL import Image

import clew
from bench.jobs import GENERATORS
from bench.timing import CLEW, median_ms, peak_bytes, process_ms
from clew.building import make_builder
from clew.solvers import SOLVERS

GROWTH = ["Generator", "300 x 300", "37 x 1,901", "3000 x 3000", "Large over small"]


def calls(folder):
    thousand = median_ms(lambda _: [clew.generate(10, 10) for _ in range(1000)])
    yield "`clew.generate(10, 10)`, with no seed given", f"{thousand:.1f} µs"
    ratios = [
        process_ms(CLEW, "generate") / process_ms(sys.executable, "-c", "import click")
        for _ in range(3)
    ]
    yield "`clew generate` over `python -c 'import click'`", f"{sorted(ratios)[1]:.2f}x"
    builder = make_builder(width=1000, height=1000)
    off, on = median_ms(builder.build), median_ms(builder.record_carving)
    yield "1000 x 1000 with its steps recorded for an animation, over without", f"{on / off:.1f}x"


def solving(folder):
    for side in (1000, 5000):
        tiles = clew.generate(side, side, "kruskal").tiles()
        tiles[0, 1] = tiles[-1, -2] = False
        Image.fromarray(~tiles).save(folder / f"{side}.png")
    ms = process_ms(CLEW, "solve", folder / "1000.png", "--json", runs=5)
    yield "`clew solve`, 2,001 x 2,001 pixels", f"{ms:.0f} ms"
    peak = peak_bytes(CLEW, "solve", folder / "5000.png", "-O", folder / "solved.png")
    yield ("`clew solve -O`, 10,001 x 10,001 pixels: peak memory", f"{peak / 2**20:.0f} MiB")
    maze = clew.generate(1000, 1000, "wilson")
    for solver in list(SOLVERS)[1:]:
        yield (
            f"`{solver}`, 1000 x 1000",
            f"{median_ms(lambda _, s=solver: clew.solve(maze, s)):.0f} ms",
        )
    yield "`analyze`, 1000 x 1000", f"{median_ms(lambda _: clew.analyze(maze)):.0f} ms"
    for name in ("narrow", "broad", "unicode", "game-map", "json"):
        content = maze.format(name).encode()
        ms = median_ms(lambda _, content=content: clew.loads(content).to_cells())
        yield f"reading `{name}`, 1000 x 1000", f"{ms:.0f} ms"


def _ns_a_cell(width, height, **options):
    cells = sum(clew.generate(width, height, **options).layout.count_by_degree())
    return (
        1e6
        * median_ms(lambda seed: clew.generate(width, height, seed=seed, **options), patience=1)
        / cells
    )


def shapes(_):
    square = _ns_a_cell(1000, 1000)
    for name, size, options in [
        ("hexagons", (1000, 1000), {"shape": "hex"}),
        ("triangles", (1000, 1000), {"shape": "triangle"}),
        ("four levels", (500, 500), {"levels": 4}),
        ("a circle", (560, 560), {"shape": "circle"}),
        ("octagons", (1000, 1000), {"shape": "octagon"}),
        ("Cairo pentagons", (1000, 1000), {"shape": "cairo"}),
        ("a braid of 0.5", (1000, 1000), {"braid": 0.5}),
        ("a weave", (1000, 1000), {"weave": True}),
        ("1,000 rooms", (1000, 1000), {"rooms": 1000}),
        ("the mask of a word", (None, 600), {"text": "clew"}),
    ]:
        yield (
            f"time per cell with {name}, over plain squares",
            f"{_ns_a_cell(*size, **options) / square:.2f}x",
        )
    ms = median_ms(lambda seed: clew.generate(400, 250, shape="organic", seed=seed))
    yield "100,000 organic cells", f"{ms:.0f} ms"
    corners = [(0, 0), (2, 0), (2, 1), (0, 1)]
    places = [(2 * column + row % 2, row) for row in range(500) for column in range(400)]
    bricks = [[(left + x, top + y) for x, y in corners] for left, top in places]
    ms = median_ms(lambda _: clew.Tiling(bricks))
    yield "a `Tiling` of 200,000 bricks", f"{ms:,.0f} ms"
    plain = median_ms(lambda seed: [clew.generate(32, 32, seed=seed + n) for n in range(1000)])
    chunks = median_ms(lambda seed: [*map(clew.World(seed).chunk, range(1000), [0] * 1000)])
    yield "one 32 x 32 chunk of a `World`, over a plain maze of that size", f"{chunks / plain:.2f}x"
    ms = median_ms(lambda seed: clew.World(seed).tiles(-500, -500, 1000, 1000))
    yield "1000 x 1000 tiles of a `World`", f"{ms:.0f} ms"


def growth():
    """Rows of nanoseconds for a cell."""
    for job, options in GENERATORS.items():
        small, odd, large = (
            _ns_a_cell(*size, **options) for size in [(300, 300), (37, 1901), (3000, 3000)]
        )
        yield f"`{job}`", f"{small:.1f}", f"{odd:.1f}", f"{large:.1f}", f"{large / small:.2f}x"
