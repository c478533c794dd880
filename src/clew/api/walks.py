"""Follow a proposed route step by step under the maze's rule, and say where it goes wrong."""

from collections.abc import Iterable
from typing import Any

from librt.vecs import vec
from mypy_extensions import i32

from clew import checks
from clew.core.bits import ABSENT
from clew.core.grid import Position
from clew.core.layout import Layout
from clew.core.rule import WAIT, get_node_cell
from clew.errors import OptionError
from clew.rules import is_puzzle
from clew.rules.moves import Move, list_move_names, spell_move
from clew.shapes import get_shape

Stride = Position | str  # where a step leads, or the word for its direction


class Misstep(OptionError):
    """A proposed route fails at `step`. Step 0 is the first position."""

    def __init__(self, step: int, reason: str) -> None:
        super().__init__(reason)
        self.step = step

    def __reduce__(self) -> tuple[object, ...]:
        return Misstep, (self.step, self.message)


def follow_route(
    layout: Layout, strides: list[Stride], node: int = 0, goals: tuple[int, ...] = ()
) -> list[int]:
    """Return the nodes of a route, by default from the start to a finish.

    Positions begin with the first cell's, and moves do not. They may include the cells that a
    slide or a jump passes, and the portal that is stepped on.
    """
    node = node or layout.begin_at(layout.start)
    grid, nodes, moves = layout.grid, [node], list_move_names(layout)
    if strides and not isinstance(first := strides[0], str):
        if grid.find_cell(first) != get_node_cell(node):
            start = _format_position(grid.position(get_node_cell(node)))
            raise Misstep(
                0, f"the maze does not start at {_format_position(first)}, but at {start}"
            )
        strides = strides[1:]
    done = 0
    while done < len(strides):
        if isinstance(stride := strides[done], str):
            direction, taken = moves.index(stride) if stride in moves else -1, 1
        else:
            direction, taken = _match_move(layout, nodes[-1], strides, done)
        if direction < 0 or not taken or not (reached := layout.move(nodes[-1], direction)):
            reason = _explain_misstep(layout, len(nodes), nodes[-1], stride, direction)
            raise Misstep(len(nodes), reason)
        nodes.append(reached)
        done += taken
    if get_node_cell(nodes[-1]) not in (goals or layout.finishes):
        last = _format_position(grid.position(get_node_cell(nodes[-1])))
        raise Misstep(len(nodes), f"the route does not end at a finish, but at {last}")
    return nodes


def _match_move(layout: Layout, node: int, strides: list[Stride], first: int) -> tuple[int, int]:
    """Return the direction of the move that the next positions give, and how many they are.

    If no move fits, they are 0, and the direction is that in which the first lies, or -1.
    """
    grid, here, place = layout.grid, get_node_cell(node), strides[first]
    if isinstance(place, str) or not (cell := grid.find_cell(place)):
        return -1, 0
    if layout.rule is None:
        return grid.find_direction(here, cell), 1
    spelt = (spell_move(layout, node, direction) for direction in range(layout.count_moves()))
    moves = [move for move in spelt if move is not None]
    # The fullest spelling goes first: every cell on the way, the end alone, or the portal alone.
    spellings = [
        *((move, _list_passed(layout, move)) for move in moves),
        *((move, [move.cell]) for move in moves),
        *((move, move.walked[1:]) for move in moves),
    ]
    for move, cells in spellings:
        if cells and strides[first : first + len(cells)] == [*map(grid.position, cells)]:
            return move.direction, len(cells)
    direction = grid.find_direction(here, cell)
    if direction < 0:
        lines = (m for m in moves if m.is_leap or len(m.walked) > 2 or layout.rule.overshoots)
        direction = next((m.direction for m in lines if cell in _list_line(layout, here, m)), -1)
    return direction, 0


def _list_passed(layout: Layout, move: Move) -> list[int]:
    """List the cells that a move enters or jumps over, and the one in which it ends."""
    if len(move.walked) > 1 or not move.is_leap:
        return move.walked[1:] + [move.cell] * move.is_leap
    line = _list_line(layout, move.walked[0], move)
    return line[: line.index(move.cell) + 1] if move.cell in line else [move.cell]


def _list_line(layout: Layout, cell: int, move: Move) -> list[int]:
    """List the cells straight ahead, through any walls."""
    line: list[int] = []
    if get_shape(layout.grid).has_lines:
        while not layout.cells[cell := layout.grid.step(cell, move.direction)] & ABSENT:
            line.append(cell)
    return line


def _explain_misstep(layout: Layout, step: int, node: int, stride: Stride, direction: int) -> str:
    cell = get_node_cell(node)
    here = _format_position(layout.grid.position(cell))
    way = (
        f"{stride} from {here}"
        if isinstance(stride, str)
        else f"from {here} to {_format_position(stride)}"
    )
    is_open = direction >= layout.grid.degree or layout.passages(cell) >> max(direction, 0) & 1
    if direction >= 0 and (reached := layout.move(node, direction)):
        end = _format_position(layout.grid.position(get_node_cell(reached)))
        cause = f"cannot stop there, because a move in that direction ends at {end}"
    elif direction >= 0 and layout.rule and is_open:
        cause = layout.rule.describe_obstacle(node, direction)
    elif direction >= 0:
        cause = "leaves the board" if layout.rule and not layout.rule.has_walls else "meets a wall"
    elif stride == WAIT:
        cause = "is not allowed in a maze without the Minotaur"
    elif isinstance(stride, str):
        cause = "is not a direction in this shape of maze"
    elif not layout.grid.find_cell(stride):
        cause = "leaves the maze"
    else:
        cause = "is not a single move" if is_puzzle(layout) else "does not go to an adjacent cell"
    return f"step {step}, {way}, {cause}"


def _format_position(position: Position) -> str:
    return ",".join(map(str, position))


def check_route_cells(layout: Layout, places: Iterable[Any]) -> vec[i32]:
    """Check a route given as positions, or as numbers as in a `Session`, and return its cells."""
    strides: list[Stride] = []
    for place in checks.check_iterable("a route", places, "positions"):
        if not isinstance(place, int):
            strides.append(checks.check_position("cell", place))
        elif 0 <= place < layout.grid.size and layout.cells[place] < ABSENT:
            strides.append(layout.grid.position(place))
        else:
            raise OptionError(
                f"{checks.format_value(place)} is not a cell; give the route as a list of positions"
            )
    if not strides:
        raise OptionError("the route is empty, so it does not end at a finish")
    return vec[i32]([i32(get_node_cell(node)) for node in follow_route(layout, strides)])
