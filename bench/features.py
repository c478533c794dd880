"""Figures for what has no peer. Each function yields rows: what, the figure, and the target."""

import os
import shutil
import sys
from collections import deque
from functools import partial
from math import isqrt

import numpy as np
from PIL import Image

import clew
from bench.jobs import GENERATORS
from bench.timing import CLEW, median_ms, peak_bytes, process_ms
from clew.building import make_builder
from clew.rules import LOGIC_RULES
from clew.solvers import SOLVERS

GROWTH = ["Generator", "300 x 300", "37 x 1,901", "3000 x 3000", "Large over small"]


def calls(folder):
    thousand = median_ms(lambda _: [clew.generate(10, 10) for _ in range(1000)])
    yield "`clew.generate(10, 10)`, with no seed given", f"{thousand:.1f} µs", "under 6.8 µs"
    ratios = [
        process_ms(CLEW, "generate") / process_ms(sys.executable, "-c", "import click")
        for _ in range(3)
    ]
    yield "`clew generate` over `python -c 'import click'`", f"{sorted(ratios)[1]:.2f}x", "1.6x"
    peak = peak_bytes(CLEW, "generate", "-W", 10_000, "-H", 10_000, "-O", folder / "large.txt")
    yield "10,000 x 10,000 saved as text: peak memory", f"{peak / 1e8:.2f} bytes a cell", "3"
    (folder / "large.txt").unlink()
    builder = make_builder(width=1000, height=1000)
    off, on = median_ms(builder.build), median_ms(builder.record_carving)
    yield "1000 x 1000 with recording off, and on", f"{off:.1f} ms, {on:.0f} ms", ""


def solving(folder):
    for side in (1000, 5000):
        tiles = clew.generate(side, side, "kruskal").tiles()
        tiles[0, 1] = tiles[-1, -2] = False
        Image.fromarray(~tiles).save(folder / f"{side}.png")
    ms = process_ms(CLEW, "solve", folder / "1000.png", "--json", runs=5)
    yield "`clew solve`, 2,001 x 2,001 pixels", f"{ms:.0f} ms", "500 ms"
    peak = peak_bytes(CLEW, "solve", folder / "5000.png", "-O", folder / "solved.png")
    yield (
        "`clew solve -O`, 10,001 x 10,001 pixels: peak memory",
        f"{peak / 2**20:.0f} MiB",
        "1,024 MiB",
    )
    clew.generate(1000, 1000).save(folder / "own.png", wall_size=1, passage_size=3)
    ms = process_ms(CLEW, "solve", folder / "own.png", runs=5)
    yield "`clew solve`, 1000 x 1000 cells in 4,101 x 4,101 pixels", f"{ms:.0f} ms", ""
    maze = clew.generate(1000, 1000, "wilson")
    for solver in list(SOLVERS)[1:]:
        yield (
            f"`{solver}`, 1000 x 1000",
            f"{median_ms(lambda _, s=solver: clew.solve(maze, s)):.0f} ms",
            "",
        )
    yield "`analyze`, 1000 x 1000", f"{median_ms(lambda _: clew.analyze(maze)):.0f} ms", ""
    for name in ("narrow", "broad", "unicode", "game-map", "json"):
        content = maze.format(name).encode()
        ms = median_ms(lambda _, content=content: clew.loads(content).to_cells())
        yield f"reading `{name}`, 1000 x 1000", f"{ms:.0f} ms", ""


def _ns_a_cell(width, height, **options):
    cells = sum(clew.generate(width, height, **options).layout.count_by_degree())
    return (
        1e6
        * median_ms(lambda seed: clew.generate(width, height, seed=seed, **options), patience=1)
        / cells
    )


def shapes(folder):
    square = _ns_a_cell(1000, 1000)
    for name, size, options, target in [
        ("hexagons", (1000, 1000), {"shape": "hex"}, "1.5x"),
        ("triangles", (1000, 1000), {"shape": "triangle"}, "1.5x"),
        ("four levels", (500, 500), {"levels": 4}, "1.5x"),
        ("a circle", (560, 560), {"shape": "circle"}, "4x"),
        ("octagons", (1000, 1000), {"shape": "octagon"}, "10x"),
        ("Cairo pentagons", (1000, 1000), {"shape": "cairo"}, "10x"),
        ("a braid of 0.5", (1000, 1000), {"braid": 0.5}, ""),
        ("a weave", (1000, 1000), {"weave": True}, "5x"),
        ("1,000 rooms", (1000, 1000), {"rooms": 1000}, ""),
        ("the mask of a word", (None, 600), {"text": "clew"}, "5x"),
    ]:
        yield (
            f"time for a cell with {name}, over square",
            f"{_ns_a_cell(*size, **options) / square:.2f}x",
            target,
        )
    ms = median_ms(lambda seed: clew.generate(400, 250, shape="organic", seed=seed))
    yield "100,000 organic cells", f"{ms:.0f} ms", "1,000 ms"
    corners = [(0, 0), (2, 0), (2, 1), (0, 1)]
    places = [(2 * column + row % 2, row) for row in range(500) for column in range(400)]
    bricks = [[(left + x, top + y) for x, y in corners] for left, top in places]
    ms = median_ms(lambda _: clew.Tiling(bricks))
    yield "a `Tiling` of 200,000 bricks", f"{ms:,.0f} ms", ""
    maze = clew.generate(1000, 1000)
    ms = median_ms(lambda _: maze.save(os.devnull, "obj"))
    yield "1000 x 1000 as `obj`", f"{ms:,.0f} ms", ""
    for shape in ("hex", "organic"):
        size = ["-W", 1414, "-H", 1414, "--shape", shape]
        peak = peak_bytes(CLEW, "generate", *size, "--format", "glb", "-O", os.devnull)
        yield f"2,000,000 `{shape}` cells as `glb`: peak memory", f"{peak / 2**20:.0f} MiB", ""
    ms = process_ms(CLEW, "book", "--count", 100, "-O", folder / "book.pdf", runs=3)
    yield "`clew book --count 100`", f"{ms:,.0f} ms", "10,000 ms"
    masks = [f"--mask=icon:{name}" for name in ("cat", "heart", "owl", "rabbit")]
    ms = process_ms(CLEW, "book", "--count", 100, *masks, "-O", folder / "book.pdf", runs=3)
    yield "the same, fitted to four icons", f"{ms:,.0f} ms", "10,000 ms"


def logic(folder):
    for rule, entry in LOGIC_RULES.items():
        side, times = isqrt(entry.hard_cells), []
        for grade in ("easy", "hard", "expert"):
            make = partial(clew.generate, rule=rule, difficulty=grade)
            times.append(f"{median_ms(lambda seed, make=make: make(seed=seed)):,.0f} ms")
        target = "1,000 ms, if hard" * (rule in ("no-left-turn", "jumps", "ice", "minotaur"))
        yield f"{rule} ({side} x {side}, if hard)", "; ".join(times), target


def design(folder):
    for side, grade, target in [
        (20, "hard", "300 ms"),
        (30, "expert", "1,500 ms"),
        (63, "expert", ""),
        (200, "hard", "20,000 ms"),
        (200, "expert", "20,000 ms"),
    ]:
        own = median_ms(lambda seed, n=side, g=grade: clew.generate(n, n, difficulty=g, seed=seed))
        whole = process_ms(CLEW, "generate", "-W", side, "-H", side, "--difficulty", grade, runs=3)
        yield f"{side} x {side}, {grade}", f"{own:,.0f} ms; {whole:,.0f} ms", target


def art(folder):
    from matplotlib.cbook import get_sample_data

    photo = get_sample_data("grace_hopper.jpg", asfileobj=False)
    for what, options, target in [
        ("500 flowing cells in a picture", {"width": 29, "picture": "red-apple"}, "500 ms"),
        ("5,000 flowing cells in a picture", {"width": 89, "picture": "red-apple"}, ""),
        ("a picture for age 6", {"age": 6, "picture": "spouting-whale"}, ""),
        ("2,000 fitted cells", {"width": 56, "mask": "icon:heart"}, "300 ms"),
        ("20,000 fitted cells", {"width": 177, "mask": "icon:heart"}, ""),
        ("a portrait of 20,000 cells", {"width": 132, "portrait": photo}, "2,000 ms"),
        ("a hidden heart, 40 x 40", {"width": 40, "height": 40, "reveal": "icon:heart"}, ""),
        ("a labyrinth, 100 x 100", {"width": 100, "height": 100, "labyrinth": True}, ""),
    ]:
        made = median_ms(lambda seed, o=options: clew.generate(seed=seed, **o), patience=3)
        flags = [f"--{k}" if v is True else f"--{k}={v}" for k, v in options.items()]
        whole = process_ms(CLEW, "generate", *flags, "-O", folder / "art.pdf", runs=3)
        yield what, f"{made:,.0f} ms; {whole:,.0f} ms", target


def _batch_ms(folder, arguments):
    empty = partial(shutil.rmtree, folder / "data", ignore_errors=True)
    return process_ms(CLEW, "batch", "-O", folder / "data", *arguments, runs=3, prepare=empty)


def worlds(folder):
    plain = median_ms(lambda seed: [clew.generate(32, 32, seed=seed + n) for n in range(1000)])
    chunks = median_ms(lambda seed: [*map(clew.World(seed).chunk, range(1000), [0] * 1000)])
    yield "a chunk of 32 x 32; a plain maze", f"{chunks:.0f} µs; {plain:.0f} µs", "twice the plain"
    ms = median_ms(lambda seed: clew.World(seed).tiles(-500, -500, 1000, 1000))
    yield "a world's tiles, 1000 x 1000", f"{ms:.0f} ms", ""
    large = {"width": 1000, "height": 1000}
    for what, options, file in [
        ("`--wrap both`, 1000 x 1000", large | {"wrap": "both"}, "json"),
        ("`--mirror both`, 1000 x 1000", large | {"mirror": "both"}, "json"),
        ("`--grain 0.5`, 1000 x 1000", large | {"grain": 0.5}, "json"),
        ("`--loops 1000`, 1000 x 1000", large | {"loops": 1000}, "json"),
        ("a cube of 12 cells a side, as STL", {"shape": "cube", "width": 12}, "stl"),
        ("a cube of 100 cells a side, as glb", {"shape": "cube", "width": 100}, "glb"),
        ("100 x 100 as a schematic", {"width": 100, "height": 100}, "schem"),
        ("a micromouse maze", {"preset": "micromouse"}, "maz"),
    ]:
        path = folder / f"world.{file}"
        made = median_ms(
            lambda s, o=options, p=path: clew.generate(seed=s, **o).save(p), patience=3
        )
        flags = [f"--{name}={value}" for name, value in options.items()]
        whole = process_ms(CLEW, "generate", *flags, "-O", path, runs=3)
        yield what, f"{made:,.0f} ms; {whole:,.0f} ms", ""


def research(folder):
    import gymnasium

    import clew.frontends.gym

    ms = median_ms(lambda seed: clew.generate_batch(100_000, 10, 10, seed=seed, solutions=True))
    yield "100,000 solved 10 x 10 mazes, one core", f"{ms:.0f} ms", "600 ms"

    def batch_ms(workers):
        arguments = ["--count", 2_000_000, "--solutions", "--workers", workers]
        return _batch_ms(folder, arguments)

    yield (
        "`clew batch`, 2,000,000 of them: two cores over one",
        f"{batch_ms(1) / batch_ms(2):.2f}x",
        "1.7x",
    )
    env = gymnasium.make("clew/Maze-v0", view="partial")
    actions = np.random.default_rng().integers(4, size=100_000).tolist()

    def steps(_):
        env.reset()
        for action in actions:
            _, _, has_won, is_cut_off, _ = env.step(action)
            if has_won or is_cut_off:
                env.reset()

    yield "environment steps a second, partial view", f"{1e8 / median_ms(steps):,.0f}", "200,000"

    for view, target in (("full", "35 million"), ("partial", "")):
        many = gymnasium.make_vec("clew/Maze-v0", 4096, width=5, height=5, view=view, max_steps=100)
        many.reset()
        moves = np.random.default_rng().integers(4, size=(1010, 4096))
        ms = median_ms(lambda _, many=many, moves=moves: deque(map(many.step, moves), 0))
        yield (
            f"vector steps a second, 4,096 of 5 x 5, {view} view, new mazes included",
            f"{moves.size / ms / 1000:.0f} million",
            target,
        )

    pool = list(clew.generate_batch(1000, 5, 5))
    for job, target, options in (
        ("a pool of 1,000, no limit on steps", "200 million", {"mazes": pool, "max_steps": 2**62}),
        ("new mazes, at most 100 steps each", "", {"width": 5, "height": 5, "max_steps": 100}),
    ):
        many = gymnasium.make_vec("clew/Maze-v0", 4096, view="position", **options)
        many.reset()
        blocks = np.random.default_rng().integers(4, size=(20, 101, 4096), dtype=np.uint8)
        ms = median_ms(lambda _, many=many, blocks=blocks: deque(map(many.step_block, blocks), 1))
        yield (
            f"the same with positions and `step_block`, {job}",
            f"{blocks.size / ms / 1000:.0f} million",
            target,
        )

    arguments = ["--count", 100_000, "--format", "jsonl", "--workers", 1]
    ms = _batch_ms(folder, arguments)
    yield (
        "`clew batch`, 100,000 solved 10 x 10 mazes as tokens, one core",
        f"{ms:,.0f} ms",
        "2,000 ms",
    )


def growth():
    """Rows of nanoseconds for a cell."""
    for job, options in GENERATORS.items():
        small, odd, large = (
            _ns_a_cell(*size, **options) for size in [(300, 300), (37, 1901), (3000, 3000)]
        )
        yield f"`{job}`", f"{small:.1f}", f"{odd:.1f}", f"{large:.1f}", f"{large / small:.2f}x"
