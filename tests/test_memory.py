"""A program that runs for days keeps nothing of the mazes that it is done with."""

import gc
import tracemalloc

import pytest

import clew

SQUARE, HEXAGONS = (clew.generate(60, 60, seed=1, shape=shape) for shape in ("square", "hex"))
JOBS = {
    **{name: lambda name=name: SQUARE.format(name) for name in ("svg", "obj", "tmj", "unicode")},
    "a drawing": lambda: HEXAGONS.format("png", passage_size=6),
    "a route": lambda: clew.solve(SQUARE).cells,
    "distances": lambda: clew.Router(SQUARE).steps((0, 0), [(30, 30)] * 300),
    "a mask": lambda: clew.generate(60, 60, mask=[[1, 1], [1, 0]], seed=1),
    "reading": lambda: clew.loads(SQUARE.format("game-map")),
    "a batch": lambda: clew.generate_batch(50, 8, 8, seed=1, solutions=True),
}


@pytest.mark.parametrize("name", JOBS)
def test_nothing_is_left_behind(name):
    def held_after(runs):
        for _ in range(runs):
            JOBS[name]()
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    JOBS[name]()
    tracemalloc.start()
    try:
        before = held_after(2)
        assert held_after(4) - before < 4 * 1500  # the maze alone has 3,600 bytes
    finally:
        tracemalloc.stop()
