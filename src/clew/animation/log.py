"""Read a trace's events in order."""

from collections.abc import Iterator

from clew.core.trace import SET, VISIT, Trace

END = -1  # the kind that follows the last event
# The new passages of some cells. For one wall: the cell that was carved from, and then the other.
Change = dict[int, int]


class Log:
    def __init__(self, trace: Trace) -> None:
        self._events = memoryview(trace.events)
        self._next = 0

    def peek(self, ahead: int = 0) -> int:
        """Return the kind of a coming event."""
        index = self._next + 3 * ahead
        return self._events[index] if index < len(self._events) else END

    def take_cell(self) -> int:
        self._next += 3
        return self._events[self._next - 2]

    def take_all(self, kind: int) -> list[int]:
        """Take events for as long as they are of that kind, and return their cells."""
        cells = []
        while self.peek() == kind:
            cells.append(self.take_cell())
        return cells

    def take_change(self) -> Change:
        """Take the events of one carving, and the visit that ends them."""
        change = {}
        while self.peek() == SET:
            cell = self.take_cell()
            change[cell] = self._events[self._next - 1]
        self.take_cell()
        return change

    def take_rows(self, count: int) -> Change:
        """Take carvings until they cover `count` cells."""
        change: Change = {}
        while len(change) < count:
            change |= self.take_change()
        return change

    def take_visits(self) -> Iterator[int]:
        """Yield each cell that is visited before the next carving, and pass over other events."""
        while (kind := self.peek()) not in (SET, END):
            cell = self.take_cell()
            if kind == VISIT:
                yield cell
