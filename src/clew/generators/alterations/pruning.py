"""Take out the loops that new passages have made."""

from librt.vecs import vec
from mypy_extensions import u32

from clew.core.bits import cell_of, direction_of
from clew.core.carver import Carver
from clew.core.rng import Rng
from clew.core.sets import DisjointSets
from clew.core.trace import PERIOD


def prune(carver: Carver, rng: Rng, sets: DisjointSets, passages: vec[u32]) -> None:
    """In random order, close each passage whose two cells `sets` has joined already."""
    rng.shuffle(passages)
    for index in range(len(passages)):
        cell, direction = cell_of(passages[index]), direction_of(passages[index])
        if not sets.join(cell, carver.step(cell, direction)):
            carver.close(cell, direction)
        if index & (PERIOD - 1) == PERIOD - 1:
            carver.pulse()
