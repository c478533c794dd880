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
    """By rank: a radix sort, one byte at a time."""
    spare = tickets[:]
    for shift in range(i64(_ITEM_BITS), 64, 8):
        places = vec[i32]([0] * 257)
        for ticket in tickets:
            places[(ticket >> shift & 255) + 1] += 1
        for byte in range(i64(255)):
            places[byte + 1] += places[byte]
        for ticket in tickets:
            place = places[ticket >> shift & 255]
            places[ticket >> shift & 255] = place + 1
            spare[i64(place)] = ticket
        tickets, spare = spare, tickets
    return tickets
