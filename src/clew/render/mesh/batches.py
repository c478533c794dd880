"""Work on a mesh's rows a batch at a time, since a large mesh has gigabytes of them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np

from clew.core.arrays import Array

BATCH = 4096  # rows; few enough to stay in the processor's cache


class LazyRows:
    """Rows of indices that are never held whole: `make` yields their batches again for each use."""

    def __init__(self, columns: int, make: Callable[[], Iterable[Array]]) -> None:
        self.columns, self.make = columns, make

    @cached_property
    def _count(self) -> int:
        return sum(map(len, self.make()))

    def __len__(self) -> int:
        return self._count

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.concatenate([np.empty((0, self.columns), np.int32), *self.make()], dtype=dtype)


Rows = Array | LazyRows


def split_batches(*parts: Rows) -> Iterator[Array]:
    """Yield the rows of each part in turn. No batch is empty, or has more than BATCH rows."""
    for part in parts:
        for rows in part.make() if isinstance(part, LazyRows) else [part]:
            yield from (rows[first : first + BATCH] for first in range(0, len(rows), BATCH))


def split_range(count: int) -> Iterator[Array]:
    """Yield the numbers below `count`, in batches."""
    step = 4 * BATCH
    return (np.arange(first, min(first + step, count)) for first in range(0, count, step))


def compute_rows(count: int, compute: Callable[[Array], Array]) -> Array:
    """Return `compute(np.arange(count))`, without holding its intermediate arrays whole."""
    sample = compute(np.arange(0))
    found = np.empty((count, *sample.shape[1:]), sample.dtype)
    for some in split_range(count):
        found[some[0] : some[-1] + 1] = compute(some)
    return found
