"""Routes between random tiles, beside the libraries that games use for them."""

import statistics

import numpy as np

import clew
from bench.peers import finders
from bench.report import shown
from bench.timing import median_ms

_SIDE, _PAIRS, _MAPS = 1001, 20, 3
HEADING = ["Map", "pyastar2d", "tcod", "`a-star`", "`Router.route`", "Making the router"]
_KINDS = {
    "a Wilson maze": lambda: clew.generate(_SIDE // 2, _SIDE // 2, "wilson").tiles(),
    "the same, half braided": lambda: clew.generate(
        _SIDE // 2, _SIDE // 2, "wilson", braid=0.5
    ).tiles(),
    "20% random walls": lambda: np.random.default_rng().random((_SIDE, _SIDE)) < 0.2,
}


def _joined_pairs(walls, router, count):
    """A peer would search the whole map for a way that the router knows there is not."""
    floor = np.argwhere(~walls)[:, ::-1]
    pairs = np.random.default_rng().choice(floor, (2 * count, 2))
    return pairs[router.steps(pairs[:, 0], pairs[:, 1]) >= 0][:count]


def _times(walls):
    maze = clew.Maze.from_tiles(walls)
    router = clew.Router(maze)
    pairs = [(tuple(a), tuple(b)) for a, b in _joined_pairs(walls, router, _PAIRS).tolist()]

    def each(find):
        return median_ms(lambda _: [find(*pair) for pair in pairs], patience=0) / len(pairs)

    peers = finders(walls)
    assert all(len(peers["pyastar2d"][0](a, b)) == router.steps(a, b) + 1 for a, b in pairs[:3])
    return [
        *(min(map(each, ways)) for ways in peers.values()),
        each(lambda a, b: clew.solve(maze, "a-star", start=a, finish=b)),
        each(router.route),
        median_ms(lambda _: clew.Router(maze)),
    ]


def routes():
    for name, make in _KINDS.items():
        *peers, alone, routed, making = np.mean([_times(make()) for _ in range(_MAPS)], axis=0)
        ours = (f"{shown(ms)} ({min(peers) / ms:,.1f}x)" for ms in (alone, routed))
        yield name, *map(shown, peers), *ours, shown(making)


def queries(_):
    walls = _KINDS["a Wilson maze"]()
    router = clew.Router(clew.Maze.from_tiles(walls))
    pairs = _joined_pairs(walls, router, 100_000)
    some = [(tuple(a), tuple(b)) for a, b in pairs[:1000].tolist()]
    (find,) = finders(walls)["pyastar2d"]
    peer = statistics.mean(median_ms(lambda _, p=p: find(*p), patience=0) for p in some[:40])
    for what, ms in (
        ("one pair", median_ms(lambda _: [router.steps(*pair) for pair in some]) / len(some)),
        ("arrays", median_ms(lambda _: router.steps(pairs[:, 0], pairs[:, 1])) / len(pairs)),
    ):
        found = f"{1000 * ms:.2f} µs a pair; {peer / ms:,.0f}x pyastar2d"
        yield f"`Router.steps` in that Wilson maze, {what}", found
    route = clew.solve(clew.Maze.from_tiles(np.zeros((300, 300))), "a-star")
    yield (
        f"cells that `a-star` visits on a route of {route.steps} steps, open 300 x 300",
        f"{route.visited}",
    )
    for shape in ("square", "hex"):
        maze = clew.generate(1000, 1000, "wilson", shape=shape)
        rows, columns = np.divmod(np.argsort(clew.distances(maze), axis=None)[-10_000:], 1000)
        maze = maze.with_ends(None, *zip(columns.tolist(), rows.tolist(), strict=True))
        own, plain = (
            median_ms(lambda _, s=s, m=maze: clew.solve(m, s)) for s in ("a-star", "shortest")
        )
        what = f"`a-star` to the farthest 10,000 cells of a million, {shape}, over breadth-first"
        yield what, f"{own / plain:.1f}x"
    maze, blank = clew.generate(300, 300), clew.Maze.from_edges(300, 300, [])
    passages = [(a, b) for a in maze.cells() for b in maze.neighbours(a) if a < b]
    ms = median_ms(lambda _: blank.edited(open=passages))
    yield "`edited`, opening every passage of 300 x 300", f"{ms:.0f} ms"
