"""Track the way that a walking solver has come, with its loops and retreats taken out."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.layout import Layout
from clew.core.trace import HOLD, RELEASE, VISIT, Trace


@final
class Trail:
    def __init__(self, layout: Layout, trace: Trace) -> None:
        self._trace: Final = trace
        self._cells = vec[i32]()
        self._holds: Final = vec[bool]([False] * layout.grid.size)
        self._finishes: Final = vec[bool]([False] * layout.grid.size)
        self.length: i64 = 0
        for finish in layout.finishes:
            self._finishes[finish] = True
        self.step_to(layout.start)

    def get_head(self) -> i64:  # inline
        return i64(self._cells[self.length - 1])

    def has_cell(self, cell: i64) -> bool:
        return self._holds[cell]

    def has_arrived(self) -> bool:  # inline
        return self._finishes[self.get_head()]

    def step_to(self, cell: i64) -> None:  # inline
        """Step on to a cell. If it is on the trail, take the trail back to it."""
        self._trace.tick("searching")
        if self._holds[cell]:
            while self.get_head() != cell:
                self._drop_head()
        else:
            if self.length == len(self._cells):
                self._cells = append(self._cells, 0)
            self._cells[self.length] = i32(cell)
            self.length += 1
            self._holds[cell] = True
            self._trace.log(HOLD, cell)
        self._trace.log(VISIT, cell)

    def retreat(self) -> bool:  # inline
        """Go back one cell. Return False at the start, where that cannot be done."""
        if self.length == 1:
            return False
        self.step_to(i64(self._cells[self.length - 2]))
        return True

    def get_route(self) -> vec[i32]:
        return self._cells[: self.length]

    def _drop_head(self) -> None:  # inline
        self._holds[self.get_head()] = False
        self._trace.log(RELEASE, self.get_head())
        self.length -= 1
