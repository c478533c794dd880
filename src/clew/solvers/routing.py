"""Find many routes in one maze, each by the quickest means that the maze allows."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew import progress, solvers
from clew.core.layout import Layout
from clew.core.trace import Trace
from clew.solvers.a_star import Searcher
from clew.solvers.forest import Forest

_SILENT: Final = Trace()


@final
class Routes:
    def __init__(self, layout: Layout) -> None:
        self.layout: Final = layout
        self._forest: Final = Forest(layout)
        self._is_known: Final = not self._forest.has_loops and layout.rule is None
        self._idle: Final[list[Searcher]] = []  # each thread that searches needs its own

    def find_route(self, start: i64, finish: i64) -> vec[i32]:
        """Return no cells if there is no route."""
        if self.layout.rule is not None:
            return solvers.search(self.layout.with_ends(start, (finish,)))
        if not self._forest.are_joined(start, finish):
            return vec[i32]()
        if self._is_known:
            return self._forest.find_route(start, finish)
        searcher = self._idle.pop() if self._idle else Searcher(self.layout)
        found = searcher.find_route(start, (finish,), _SILENT)
        self._idle.append(searcher)
        return found

    def count_steps(self, start: i64, finish: i64) -> i64:
        """Return -1 if there is no route."""
        if self._is_known:
            return self._forest.count_steps(start, finish)
        return len(self.find_route(start, finish)) - 1

    def count_steps_for_pairs(self, ends: vec[i64], length: i64) -> vec[i32]:
        """`ends` holds a start and a finish in turn, as positions of that length."""
        found = vec[i32]([0] * (len(ends) // (2 * length)))
        for pair in range(len(found)):
            start = self._locate_end(ends, 2 * pair * length, length, "start")
            finish = self._locate_end(ends, (2 * pair + 1) * length, length, "finish")
            found[pair] = i32(self.count_steps(start, finish))
            if pair & 0xFFFF == 0 or not self._is_known:
                progress.report("searching", pair, len(found))
        return found

    def _locate_end(self, ends: vec[i64], at: i64, length: i64, role: str) -> i64:
        if length == 2:
            return self.layout.locate((ends[at], ends[at + 1]), role)
        return self.layout.locate((ends[at], ends[at + 1], ends[at + 2]), role)
