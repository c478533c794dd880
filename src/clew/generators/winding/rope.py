"""Hold a path in a splay tree, so that its end can be reversed in logarithmic time."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8


@final
class Rope:
    """Cell `n` has its earlier and its later child at `2n` and `2n + 1`. Cell 0 is none."""

    def __init__(self, size: i64) -> None:
        self._children: Final = vec[i32]([0] * (2 * size))
        self._parents: Final = vec[i32]([0] * size)
        self._is_reversed: Final = vec[u8](bytes(size))  # owed to all that lies below a cell
        self.head: i64 = 0  # the last cell, which is the root between calls

    def begin(self) -> None:
        self.head = 0

    def add(self, cell: i64) -> None:  # inline
        self._children[2 * cell], self._children[2 * cell + 1] = i32(self.head), 0
        self._parents[self.head], self._parents[cell] = i32(cell), 0
        self._is_reversed[cell] = 0
        self.head = cell

    def bite(self, cell: i64) -> None:
        """Join the head to an earlier cell; what followed that cell becomes the head."""
        self._splay(cell)
        self._is_reversed[i64(self._children[2 * cell + 1])] ^= 1
        self._find_head(cell)

    def drop_head(self) -> None:
        rest = i64(self._children[2 * self.head])
        self._parents[rest] = 0
        self._push_down(rest)
        self._find_head(rest)

    def list_cells(self) -> vec[i32]:
        found, cell = vec[i32](), self.head
        above: list[int] = []
        while cell or above:
            if cell:
                self._push_down(cell)
                above.append(cell)
                cell = i64(self._children[2 * cell])
            else:
                cell = above.pop()
                found = append(found, i32(cell))
                cell = i64(self._children[2 * cell + 1])
        return found

    def _find_head(self, cell: i64) -> None:  # inline
        while later := i64(self._children[2 * cell + 1]):
            cell = later
            self._push_down(cell)
        self._splay(cell)
        self.head = cell

    def _push_down(self, cell: i64) -> None:  # inline
        if self._is_reversed[cell]:
            children, is_reversed = self._children, self._is_reversed
            earlier, later = children[2 * cell], children[2 * cell + 1]
            children[2 * cell], children[2 * cell + 1] = later, earlier
            is_reversed[i64(earlier)] ^= 1
            is_reversed[i64(later)] ^= 1
            is_reversed[cell] = 0

    def _get_side(self, cell: i64) -> i64:  # inline
        return i64(i64(self._children[2 * i64(self._parents[cell]) + 1]) == cell)

    def _rotate_up(self, cell: i64) -> None:  # inline
        children, parents = self._children, self._parents
        parent, side = i64(parents[cell]), self._get_side(cell)
        above, inner = i64(parents[parent]), children[2 * cell + 1 - side]
        if above:
            children[2 * above + self._get_side(parent)] = i32(cell)
        children[2 * parent + side], children[2 * cell + 1 - side] = inner, i32(parent)
        parents[i64(inner)], parents[parent], parents[cell] = i32(parent), i32(cell), i32(above)

    def _splay(self, cell: i64) -> None:
        while parent := i64(self._parents[cell]):
            above = i64(self._parents[parent])
            if above:
                self._push_down(above)
            self._push_down(parent)
            self._push_down(cell)
            if above:
                self._rotate_up(parent if self._get_side(cell) == self._get_side(parent) else cell)
            self._rotate_up(cell)
        self._push_down(cell)
