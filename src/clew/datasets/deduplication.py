"""Skip repeated mazes in a batch, for `unique`.

Draw n is the maze made from the nth seed derived from the batch's seed.
"""

import json
from array import array
from collections.abc import Sequence
from concurrent.futures import Executor
from hashlib import blake2b

from clew import checks, progress
from clew.building import Builder
from clew.core.layout import Layout
from clew.core.rng import derive_seed
from clew.datasets.tasks import map_in_order, weigh_maze
from clew.errors import OptionError

Draws = Sequence[int]

_MOST = 20_000_000
_BLOCK_CELLS, _SPARE_CELLS = 500_000, 5_000_000
_DRAWS_EACH = 30  # the most to spend on a maze, on average


def find_distinct_draws(
    builder: Builder, seed: int, count: int, executor: Executor | None
) -> Draws:
    checks.check_integer("with `unique`, the number of mazes", count, 0, _MOST)
    cells = max(builder.extent.cells, 25) * weigh_maze(builder)
    block = max(1, min(_BLOCK_CELLS // cells, max(count, 200)))
    budget = _DRAWS_EACH * count + _SPARE_CELLS // cells
    seen: set[bytes] = set()
    found, drawn = array("q"), 0
    while len(found) < count:
        starts = range(drawn, drawn + count - len(found), block)
        for digests in map_in_order(
            executor, _hash_draws, ((builder, seed, at, block) for at in starts)
        ):
            before = len(found)
            for draw, digest in enumerate(digests, drawn):
                if digest not in seen:
                    seen.add(digest)
                    found.append(draw)
            drawn += block
            progress.report("finding different mazes", min(len(found), count), count)
            # New mazes only get rarer, so this block's share of them bounds what is to come.
            hope = (len(found) - before + 3) / block * (budget - drawn)
            if len(found) < count and len(found) + hope < count:
                raise OptionError(
                    f"cannot make {count:,} `unique` mazes: only {len(found):,} of the {drawn:,} "
                    "generated were different; make them larger, or try another algorithm"
                )
    return found[:count]


def _hash_draws(builder: Builder, seed: int, first: int, count: int) -> list[bytes]:
    layouts = (builder.build(derive_seed(seed, draw)) for draw in range(first, first + count))
    return [hash_maze(layout, builder.spec.is_logic) for layout in layouts]


def hash_maze(layout: Layout, is_puzzle: bool) -> bytes:
    """Hash the walls; and a puzzle's marks too, since some puzzles have no walls."""
    marks = json.dumps(layout.marks).encode() if is_puzzle else b""
    return blake2b(bytes(layout.cells) + marks, digest_size=8).digest()
