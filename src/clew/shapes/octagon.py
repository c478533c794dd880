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


def block() -> Block:
    rows = [[_octagon(0, 0), _square(1, 0)], [_square(0, 1), _octagon(1, 1)]]
    return Block(rows, 2 * _PITCH, 2 * _PITCH)


def _square(column: int, row: int) -> Polygon:
    return _turned_round(column, row, [(-_SIDE / 2, -_SIDE / 2)])


def _octagon(column: int, row: int) -> Polygon:
    top = _SIDE / 2 - _PITCH
    return _turned_round(column, row, [(-_SIDE / 2, top), (_SIDE / 2, top)])


def _turned_round(column: int, row: int, quarter: Polygon) -> Polygon:
    """Return those corners, and their three quarter turns about the cell's middle."""
    corners = []
    for _ in range(4):
        corners += [(column * _PITCH + x, row * _PITCH + y) for x, y in quarter]
        quarter = [(-y, x) for x, y in quarter]
    return corners
