"""Give a user's polygons their doors: one to each neighbour, and one to the outside."""

from math import fsum
from typing import NamedTuple

import numpy as np

from clew.core.arrays import Array
from clew.core.bits import MOST_DIRECTIONS
from clew.core.union_find import DisjointSets
from clew.errors import OptionError
from clew.plane.chains import enumerate_groups
from clew.shapes.polygons.centres import find_centres, measure_room
from clew.shapes.polygons.outlines import FIRST_CELL, NARROWEST_DOOR, NO_DOOR, OUTSIDE, Outlines
from clew.shapes.polygons.rings import NO_TWIN, Rings, list_next_corners, make_outlines, sum_groups

_NO_POLYGON = OUTSIDE - FIRST_CELL
_SLIT = 0.1  # of a cell's width: no door is narrower, even where nothing else joins two parts
_LEAST_ROOM = 0.3  # from a cell's centre to its walls, as drawn
_DECIMALS = 6  # of a side's length, so that rounding errors do not choose between equal doors


class _Doors(NamedTuple):
    """A door is `counts[n]` sides in a row, from `firsts[n]` clockwise round its owner."""

    owners: Array
    others: Array  # the polygon beyond it, which is a later one, or _NO_POLYGON
    firsts: Array
    counts: Array
    lengths: Array

    def select(self, chosen: Array) -> "_Doors":
        return _Doors(*(each[chosen] for each in self))


def build_outlines(rings: Rings) -> Outlines:
    """Enlarge the polygons if need be, until the narrowest door and the thinnest cell show."""
    beyond = np.append(rings.owners, _NO_POLYGON)[rings.twins]
    doors = _choose_doors(_keep_widest_doors(_list_doors(rings, beyond), rings), rings.widths)
    directions = _number_directions(rings, doors)
    for number in rings.owners[directions >= MOST_DIRECTIONS]:
        raise OptionError(f"polygon {number} has more than {MOST_DIRECTIONS} neighbours")
    centres = find_centres(rings)
    narrowest = doors.lengths[doors.others != _NO_POLYGON].min(initial=1)
    scale = max(1, NARROWEST_DOOR / narrowest, _LEAST_ROOM / measure_room(rings, centres))
    outlines = make_outlines(
        rings.counts, centres * scale, rings.starts * scale, FIRST_CELL + beyond, directions
    )
    if (apart := outlines.find_disconnected()) >= 0:
        raise OptionError(f"polygon {apart} is not connected to polygon 0 by shared sides")
    return outlines


def _list_doors(rings: Rings, beyond: Array) -> _Doors:
    """List each stretch of outline that two polygons share, and an entrance in each other one."""
    begins = np.empty(len(beyond), bool)
    begins[rings.following] = beyond[rings.following] != beyond
    begins[rings.firsts] |= ~np.logical_or.reduceat(begins, rings.firsts)
    firsts = np.flatnonzero(begins)
    owners, others = rings.owners[firsts], beyond[firsts]
    ends = firsts[list_next_corners(np.bincount(owners))]
    counts = (ends - firsts - 1) % rings.counts[owners] + 1
    is_listed = (others > owners) | (others == _NO_POLYGON)
    owners, others, firsts, counts = (each[is_listed] for each in (owners, others, firsts, counts))
    lengths = _round_lengths(rings.lengths)
    outer = np.flatnonzero((others == _NO_POLYGON) & (counts > 1))
    sides = _list_sides(rings, firsts[outer], counts[outer])
    for door, end in zip(outer.tolist(), np.cumsum(counts[outer]).tolist(), strict=True):
        own = sides[end - counts[door] : end]
        least = NARROWEST_DOOR * rings.widths[owners[door]]
        skipped, counts[door] = _choose_entrance(lengths[own].tolist(), least)
        firsts[door] = own[skipped]
    totals = sum_groups(lengths[_list_sides(rings, firsts, counts)], counts)
    return _Doors(owners, others, firsts, counts, totals)


def _round_lengths(lengths: Array) -> Array:
    """Round as Python does. NumPy's result may differ where a length is nearly halfway."""
    found = lengths.round(_DECIMALS)
    doubtful = np.flatnonzero((np.abs(found - lengths) > 0.49 / 10**_DECIMALS) | (lengths > 1e6))
    found[doubtful] = [round(length, _DECIMALS) for length in lengths[doubtful].tolist()]
    return found


def _list_sides(rings: Rings, firsts: Array, counts: Array) -> Array:
    """List so many sides from each of `firsts`, clockwise round its polygon."""
    run, place = enumerate_groups(counts)
    sides = firsts[run] + place
    owners = rings.owners[firsts]
    is_past = sides >= (rings.firsts + rings.counts)[owners][run]
    sides[is_past] -= rings.counts[owners[run[is_past]]]
    return sides


def _choose_entrance(lengths: list[float], least: float) -> tuple[int, int]:
    """An entrance is the longest side, or a few if they are short. Return its start and count."""
    first = lengths.index(max(lengths))
    end = first + 1
    while end < len(lengths) and fsum(lengths[first:end]) < least:
        end += 1
    return first, end - first


def _keep_widest_doors(doors: _Doors, rings: Rings) -> _Doors:
    """Keep one door for each two neighbours, in the order in which the pairs first appear."""
    pairs = doors.owners.astype(np.int64) << 32 | doors.others + 1
    _, firsts, pair, counts = np.unique(pairs, True, True, True)
    rivals = np.flatnonzero(counts[pair] > 1)
    sides = doors.firsts[rivals]
    ranks = rings.corners[rings.following[sides]], rings.corners[sides], doors.lengths[rivals]
    rivals = rivals[np.lexsort((*ranks, pair[rivals]))]
    widest = rivals[np.diff(pair[rivals], append=-1) != 0]
    chosen = np.arange(len(pairs))
    chosen[firsts[pair[widest]]] = widest
    return doors.select(chosen[np.sort(firsts)])


def _choose_doors(doors: _Doors, widths: Array) -> _Doors:
    """A narrow door stays a wall, unless nothing wider joins the parts on its two sides."""
    is_inner = doors.others != _NO_POLYGON
    others = np.where(is_inner, doors.others, doors.owners)
    shares = doors.lengths / np.minimum(widths[doors.owners], widths[others])
    is_chosen, may_join = shares >= NARROWEST_DOOR, is_inner & (shares >= _SLIT)
    if (may_join & ~is_chosen).any():
        order = np.argsort(-shares, kind="stable")
        order, sets = order[may_join[order]], DisjointSets(len(widths))
        is_chosen[order] |= [*map(sets.join, doors.owners[order].tolist(), others[order].tolist())]
    return doors.select(is_chosen)


def _number_directions(rings: Rings, doors: _Doors) -> Array:
    """Give each side a direction, or NO_DOOR. A polygon's doors count up from its first corner."""
    sides = _list_sides(rings, doors.firsts, doors.counts)
    twins, starts = rings.twins[sides], np.cumsum(doors.counts) - doors.counts
    is_inner = twins != NO_TWIN
    # Seen from either polygon, a door is numbered at its first side in that polygon's list.
    lowest = [np.minimum.reduceat(each, starts).repeat(doors.counts) for each in (sides, twins)]
    sides, leaders = np.r_[sides, twins[is_inner]], np.r_[lowest[0], lowest[1][is_inner]]
    is_leader = np.zeros(len(rings.corners), bool)
    is_leader[leaders] = True
    before = np.cumsum(is_leader) - is_leader
    found = np.full(len(rings.corners), NO_DOOR)
    found[sides] = (before - before[rings.firsts].repeat(rings.counts))[leaders]
    return found
