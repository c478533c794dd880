"""A random order that survives being split into parts, as a shuffle would not.

A ticket is one number: a random rank in its upper half, and an item in its lower half.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u32

from clew.core.rng import Rng

_ITEM_BITS: Final = 32
_ITEM: Final = 0xFFFFFFFF


def draw_ticket(rng: Rng, item: u32) -> i64:
    rank = rng.bits() >> 1  # 31 bits, which keep the ticket positive
    return rank << _ITEM_BITS | i64(item)


def item_of(ticket: i64) -> u32:
    return u32(ticket & _ITEM)


def with_item(ticket: i64, item: u32) -> i64:
    return ticket & ~_ITEM | i64(item)


def in_order(tickets: vec[i64]) -> vec[i64]:
    """Ranks are evenly spread, so each bucket gets about one; an insertion sort does the rest."""
    bits: i64 = 1
    while 1 << bits < len(tickets):
        bits += 1
    places, shift = vec[i32]([0] * ((1 << bits) + 1)), 63 - bits
    for ticket in tickets:
        places[(ticket >> shift) + 1] += 1
    total: i32 = 0
    for bucket in range(len(places)):
        total += places[bucket]
        places[bucket] = total
    found = vec[i64]([0] * len(tickets))
    for ticket in tickets:
        at = i64(places[ticket >> shift])
        places[ticket >> shift] = i32(at + 1)
        found[at] = ticket
    for index in range(i64(1), len(found)):
        ticket, at = found[index], index
        while at and found[at - 1] > ticket:
            found[at] = found[at - 1]
            at -= 1
        found[at] = ticket
    return found
