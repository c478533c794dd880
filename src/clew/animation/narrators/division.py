"""Narrate recursive division, which builds walls where the other generators open them."""

from clew.animation.board import Board, State, Step, Story
from clew.animation.log import Log
from clew.animation.narrators.rows import flip_wall, list_rows
from clew.core.bits import EAST, SOUTH

Room = list[range]  # its rows


def tell_division(board: Board, log: Log) -> Story:
    board.apply(log.take_rows(board.cover()))
    waiting: list[Room] = []
    _set_aside(board, list_rows(board), waiting)
    yield Step("start")
    while waiting:
        room = waiting.pop()
        board.mark(State.HELD, *_list_cells(room))
        yield Step("room", facts={"width": len(room[0]), "height": len(room)})

        # The log has the cell on each side of the new wall, from one end of it to the other.
        logged = log.take_change() | log.take_change()
        first, beyond = logged
        direction = EAST if beyond == first + 1 else SOUTH
        near, far = _split_room(room, first, direction)
        wall = [row[-1] for row in near] if direction == EAST else [*near[-1]]
        for _ in range(2 * len(wall) - 2):
            logged |= log.take_change()
        for cell in wall:
            flip_wall(board, cell, direction)
        yield Step("wall")
        [door] = (cell for cell in wall if logged[cell] >> direction & 1)
        yield Step("door", (door, flip_wall(board, door, direction)))
        _set_aside(board, far, waiting)
        _set_aside(board, near, waiting)


def _split_room(room: Room, first: int, direction: int) -> tuple[Room, Room]:
    """Cut along that side of the cell `first`, which is in the top row or the left column."""
    if direction == EAST:
        cut = room[0].index(first) + 1
        return [row[:cut] for row in room], [row[cut:] for row in room]
    cut = [row[0] for row in room].index(first) + 1
    return room[:cut], room[cut:]


def _set_aside(board: Board, room: Room, waiting: list[Room]) -> None:
    is_corridor = len(room) == 1 or len(room[0]) == 1
    board.mark(State.PLAIN if is_corridor else State.UNCARVED, *_list_cells(room))
    if not is_corridor:
        waiting.append(room)


def _list_cells(room: Room) -> list[int]:
    return [cell for row in room for cell in row]
