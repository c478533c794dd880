"""What a solver of your own works with."""

from collections.abc import Callable

from librt.vecs import vec
from mypy_extensions import i32

from clew import checks, solvers
from clew.api.checking import Answer, strides_of
from clew.api.options import Place
from clew.api.walks import Misstep, followed
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.trace import HOLD, Trace
from clew.errors import GaveUp, OptionError, ReadError


class Explorer:
    """The maze as a solver sees it: `start`, `finishes`, `width`, `height` and `neighbours`."""

    def __init__(self, layout: Layout, trace: Trace) -> None:
        grid = layout.grid
        self.width, self.height = grid.width, grid.height
        self.start: Position = grid.position(layout.start)
        self.finishes: tuple[Position, ...] = tuple(map(grid.position, layout.finishes))
        self._layout, self._trace, self._seen = layout, trace, {layout.start}

    def neighbours(self, position: Place) -> list[Position]:
        """The cells that one step reaches. Each call is a step of the animation."""
        layout, trace = self._layout, self._trace
        cell = layout.locate(checks.position("cell", position), "cell")
        trace.expand(cell)
        linked = layout.linked(cell)
        for other in linked:
            if other not in self._seen:
                trace.log(HOLD, other)
        self._seen.update([cell, *linked])
        return [*map(layout.grid.position, linked)]


def checked(solver: Callable[[Explorer], Answer]) -> solvers.Solver:
    def search(layout: Layout, trace: Trace) -> vec[i32]:
        answer = solver(Explorer(layout, trace))
        try:
            strides = strides_of(layout, answer)
            if strides or (strides is not None and layout.start in layout.finishes):
                return vec[i32](followed(layout, strides))
        except (Misstep, ReadError) as error:
            raise OptionError(f"the solver's answer is no route: {error.message}") from None
        if len(solvers.search(layout)):
            raise GaveUp("the solver found no route, although one exists")
        return vec[i32]()

    return search
