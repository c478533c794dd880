r"""Pentagons with five equal sides: the Cairo tiling.

Take square cells, and draw out every second corner into a short slanting side. Four pentagons
then turn round each corner that is left (`o`), like the sails of a mill.

            _.+
        _.-'   \
    o.-'        \      _.o
     \    0,0    +_.-'   |
      \         /   1,0   \
       +-._    /           +
      /    '-.o-._       /
     +   0,1  /   '-._  /
      \      /   1,1   +
       | _.-+           \
       o'    \       _.-'o
              \  _.-'
               +'
"""

from math import sqrt

from clew.shapes.polygons.block import Block, Polygon

_SHIFT = (sqrt(7) - 1) / 6  # how far a drawn-out corner moves, for all sides to be equal


def make_block() -> Block:
    pentagon: Polygon = [
        (0, 0),
        (1 - _SHIFT, -_SHIFT),
        (1 + _SHIFT, _SHIFT),
        (1, 1),
        (_SHIFT, 1 - _SHIFT),
    ]
    sails = []
    for _ in range(4):
        sails.append(pentagon)
        pentagon = [(2 - y, x) for x, y in pentagon]  # a quarter turn round (1, 1)
    top_left, top_right, bottom_right, bottom_left = sails
    return Block([[top_left, top_right], [bottom_left, bottom_right]], 2, 2)
