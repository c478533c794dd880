"""Union-find."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64


@final
class DisjointSets:
    def __init__(self, count: i64) -> None:
        self._parents: Final = vec[i32]([-1] * count)  # a root holds minus its set's size

    def _root(self, item: i64) -> i64:
        parent = i64(self._parents[item])
        while parent >= 0:
            grandparent = self._parents[parent]
            if grandparent < 0:
                return parent
            self._parents[item] = grandparent
            item, parent = parent, i64(grandparent)
        return item

    def join(self, first: i64, second: i64) -> bool:
        """Merge the two items' sets. Return False if they were one already."""
        first, second = self._root(first), self._root(second)
        if first == second:
            return False
        first_size, second_size = self._parents[first], self._parents[second]
        larger = first + (second - first) * i64(second_size < first_size)
        self._parents[first + second - larger] = i32(larger)
        self._parents[larger] = first_size + second_size
        return True
