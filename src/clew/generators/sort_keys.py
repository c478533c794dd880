"""Order items by random sort keys. Unlike a shuffle, such an order can be made in parts.

A key is one number: a random rank in its upper half, and an item in its lower half.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.rng import Rng

_ITEM_BITS: Final = 32
_ITEM: Final = 0xFFFFFFFF


def draw_key(rng: Rng, item: u32) -> i64:
    rank = rng.draw_bits() >> 1  # 31 bits, which keep the key positive
    return rank << _ITEM_BITS | i64(item)


def get_item(key: i64) -> u32:
    return u32(key & _ITEM)


def with_item(key: i64, item: u32) -> i64:
    return key & ~_ITEM | i64(item)


def bucket_sort(keys: vec[i64]) -> vec[i64]:
    """Ranks are evenly spread, so each bucket gets about one; an insertion sort does the rest."""
    bits: i64 = 1
    while 1 << bits < len(keys):
        bits += 1
    places, shift = vec[i32]([0] * ((1 << bits) + 1)), 63 - bits
    for key in keys:
        places[(key >> shift) + 1] += 1
    total: i32 = 0
    for bucket in range(len(places)):
        total += places[bucket]
        places[bucket] = total
    found = vec[i64]([0] * len(keys))
    for key in keys:
        at = i64(places[key >> shift])
        places[key >> shift] = i32(at + 1)
        found[at] = key
    for index in range(i64(1), len(found)):
        key, at = found[index], index
        while at and found[at - 1] > key:
            found[at] = found[at - 1]
            at -= 1
        found[at] = key
    return found
