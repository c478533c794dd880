"""Log an algorithm's steps, so that an animation can replay them. It is kept only on request."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from clew import progress
from clew.errors import OptionError

# An event is a kind, a cell and a value.
SET: Final = 0  # the cell's passages become the value
HOLD: Final = 1  # the cell joins the working set: a stack, a frontier, a walk
RELEASE: Final = 2  # the cell leaves the working set
VISIT: Final = 3  # the algorithm is at the cell

_MOST_EVENTS: Final = 20_000_000
PERIOD: Final = 65_536  # steps between progress reports


@final
class Trace:
    """With a `size`, it keeps no events, and only marks in `seen` the cells that are visited."""

    def __init__(self, recording: bool = False, size: i64 = 0) -> None:
        self.recording: Final = recording
        self.seen: Final = vec[u8](bytes(size))
        self.events = vec[i32]()
        self.real_cells = vec[i32]()  # by node, where the algorithm runs in an unfolded maze
        self._ticks: i64 = 0

    def log(self, kind: i64, cell: i64, value: i64 = 0) -> None:  # inline
        if self.recording:
            self._record(kind, cell, value)

    def expand(self, cell: i64) -> None:  # inline
        """Log one step of a search: the cell leaves the frontier, and is visited."""
        self.tick("searching")
        self.log(RELEASE, cell)
        self.log(VISIT, cell)

    def tick(self, stage: str) -> None:  # inline
        """Count one step of a loop whose length is not known beforehand."""
        self._ticks += 1
        if self._ticks & (PERIOD - 1) == 0:
            progress.report(stage, self._ticks, 0)

    def _record(self, kind: i64, cell: i64, value: i64) -> None:
        if len(self.real_cells):
            cell = i64(self.real_cells[cell])
        if len(self.seen):
            self.seen[cell] |= u8(kind == VISIT)
        elif len(self.events) > _MOST_EVENTS * 3:
            raise OptionError("there are too many steps to watch: use a smaller maze")
        else:
            self.events = append(append(append(self.events, i32(kind)), i32(cell)), i32(value))
