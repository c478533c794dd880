r"""Octagons and squares: the truncated square tiling.

Cell (x, y) is an octagon if x + y is even. An octagon touches four squares, and four octagons
on its diagonals.

      _____         _____
     /     \       /     \
    /       \_____/       \_____
    |  0,0  | 1,0 |  2,0  | 3,0 |
    |       |_____|       |_____|
    \       /     \       /     \
     \_____/       \_____/       \
     | 0,1 |  1,1  | 2,1 |  3,1  |
     |_____|       |_____|       |
           \       /     \       /
            \_____/       \_____/
"""

from math import sqrt

from clew.shapes.polygons.block import Block, Polygon

_PITCH = 1.2  # from a cell to the next in its row; so the squares are not too small to draw in
_SIDE = _PITCH / (1 + sqrt(0.5))


def make_block() -> Block:
    rows = [[_make_octagon(0, 0), _make_square(1, 0)], [_make_square(0, 1), _make_octagon(1, 1)]]
    return Block(rows, 2 * _PITCH, 2 * _PITCH)


def _make_square(column: int, row: int) -> Polygon:
    return _repeat_by_quarter_turns(column, row, [(-_SIDE / 2, -_SIDE / 2)])


def _make_octagon(column: int, row: int) -> Polygon:
    top = _SIDE / 2 - _PITCH
    return _repeat_by_quarter_turns(column, row, [(-_SIDE / 2, top), (_SIDE / 2, top)])


def _repeat_by_quarter_turns(column: int, row: int, quarter: Polygon) -> Polygon:
    """Return those corners, and their three quarter turns about the cell's middle."""
    corners = []
    for _ in range(4):
        corners += [(column * _PITCH + x, row * _PITCH + y) for x, y in quarter]
        quarter = [(-y, x) for x, y in quarter]
    return corners
