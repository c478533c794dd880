"""Narrate the generators that keep connected cells in sets, which are shown as numbers."""

from collections import defaultdict
from itertools import count

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import Change, Log
from clew.animation.narrators.rows import flip_wall, list_rows
from clew.core.bits import EAST, SOUTH
from clew.core.trace import SET


class _Sets:
    """The sets of the cells that the board has numbered. A cell with no number is alone."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._members: dict[int, list[int]] = defaultdict(list)
        for cell, number in board.numbers.items():
            self._members[number].append(cell)
        self._unused = (number for number in count(1) if number not in self._members)

    def add(self, cell: int) -> None:
        if cell not in self._board.numbers:
            self._enrol([cell], next(self._unused))

    def merge(self, *cells: int) -> int:
        """Join the cells' sets. The largest keeps its number, which is returned."""
        numbers = self._board.numbers
        kept = max(cells, key=lambda cell: len(self._members.get(numbers.get(cell, 0), ())))
        self.add(kept)
        for cell in cells:
            if cell != kept:
                moved = self._members.pop(numbers[cell]) if cell in numbers else [cell]
                self._enrol(moved, numbers[kept])
        return numbers[kept]

    def _enrol(self, cells: list[int], number: int) -> None:
        self._members[number] += cells
        self._board.number(number, cells)


def tell_kruskal(board: Board, log: Log) -> Story:
    left, sets = board.cover(), _Sets(board)
    yield Step("start", facts={"sets": left})
    while left > 1:
        if log.peek() == SET:
            board.apply(change := log.take_change())
            board.mark(State.PLAIN, *change)
            left -= 1
            yield Step("join", (*change,), {"set": sets.merge(*change), "sets": left})
        else:
            sides = log.take_cell(), log.take_cell()
            yield Step("keep", sides, {"set": board.numbers[sides[0]]})
    for _ in log.take_visits():  # with one set left, every other wall stays
        pass


def tell_eller(board: Board, log: Log) -> Story:
    carved, rows = log.take_rows(board.cover()), list_rows(board)
    for row in rows:
        sets = _Sets(board)
        for cell in row:
            sets.add(cell)
        board.mark(State.HELD, *row)
        yield Step("row")
        for cell in row[:-1]:
            pair, number = (cell, cell + 1), board.numbers[cell]
            if carved[cell] >> EAST & 1:
                flip_wall(board, cell, EAST)
                yield Step("last" if row is rows[-1] else "join", pair, {"set": sets.merge(*pair)})
            else:
                is_same = number == board.numbers[cell + 1]
                yield Step("same" if is_same else "apart", pair, {"set": number})
        if row is not rows[-1]:
            yield from _tell_descent(board, row, carved)
        board.mark(State.PLAIN, *row)


def _tell_descent(board: Board, row: range, carved: Change) -> Story:
    numbers = board.numbers
    last_cells = {numbers[cell]: cell for cell in row}
    descended = set()
    for cell in row:
        number = numbers[cell]
        caption = "stay"
        if carved[cell] >> SOUTH & 1:
            caption = "must" if cell == last_cells[number] and number not in descended else "down"
            descended.add(number)
            below = flip_wall(board, cell, SOUTH)
            board.mark(State.PLAIN, below)
            board.number(number, [below])
        yield Step(caption, (cell,), {"set": number})
    for cell in row:
        del numbers[cell]
