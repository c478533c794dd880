"""Decide which patches become cells and where they get doors, so that no sliver is a passage."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew import progress
from clew.core.bits import MOST_DIRECTIONS
from clew.core.union_find import DisjointSets
from clew.shapes.fitted.patches import NO_PATCH, Patches
from clew.shapes.polygons.outlines import NO_DOOR

_SLIVER: Final = 0.27  # a patch with less room than this is part of its neighbour
_NEEDED: Final = 0.85  # of the usual width: a door that alone joins two parts
_OF_THE_ROOM: Final = 0.75  # large cells need wide doors
_ENTRANCE: Final = 0.75


def place_doors(
    patches: Patches, narrowest: float, may_enter: vec[u8], is_strict: bool = False
) -> tuple[vec[i32], vec[u8]]:
    """Return each side's direction, or NO_DOOR; and for each patch, whether it is a cell.

    If it `is_strict`, no door, entrance or cell is narrower than `narrowest`, for any reason.
    """
    _merge_slivers(patches, narrowest / 2 if is_strict else _SLIVER)
    count = len(patches.rings)
    sets, inner = DisjointSets(count), []
    taken = vec[i32]([1] * count)  # one direction is kept for an entrance
    for share, door in _list_possible_doors(patches, narrowest, 1.0 if is_strict else _NEEDED):
        patch, other = i64(patches.owners[door[0]]), patches.get_patch_beyond(door[0])
        has_space = max(taken[patch], taken[other]) < MOST_DIRECTIONS
        if has_space and (sets.join(patch, other) or share >= 1):
            taken[patch] += 1
            taken[other] += 1
            inner.append(door)
    sizes = vec[i32]([0] * count)
    largest: i64 = 0
    for each in range(count):
        sizes[sets.find_root(each)] += i32(bool(patches.rings[each]))
        if sizes[sets.find_root(each)] > sizes[largest]:
            largest = sets.find_root(each)
    is_cell = vec[u8]([u8(sets.find_root(n) == largest) for n in range(count)])

    directions, used = vec[i32]([NO_DOOR] * len(patches.owners)), vec[i32]([0] * count)
    doors = [door for door in inner if is_cell[i64(patches.owners[door[0]])]]
    doors += [[side ^ 1 for side in door] for door in doors]
    doors += [
        _find_entrance(patches, n, narrowest, may_enter, is_strict)
        for n in range(count)
        if is_cell[n]
    ]
    for door in doors:
        if door:
            patch = i64(patches.owners[door[0]])
            for side in door:
                directions[side] = used[patch]
            used[patch] += 1
    _merge_nooks(patches, is_cell)
    return directions, is_cell


def _merge_slivers(patches: Patches, least_room: float) -> None:
    slivers = [n for n in range(len(patches.rings)) if patches.rooms[n] < least_room]
    for _, patch in sorted([(patches.rooms[n], n) for n in slivers]):
        if patches.rooms[patch] < least_room:
            for stretch in _rank_stretches(patches, patch):
                host = patches.get_patch_beyond(stretch[0])
                if patches.merge(stretch):
                    patches.find_centre(host)
                    break


def _merge_nooks(patches: Patches, is_cell: vec[u8]) -> None:
    """Merge each patch that no door leads to into a cell, whose own centre and doors stay."""
    waiting = [n for n in range(len(is_cell)) if not is_cell[n] and patches.rings[n]]
    while True:
        for patch in waiting:
            for stretch in _rank_stretches(patches, patch):
                if is_cell[patches.get_patch_beyond(stretch[0])] and patches.merge(stretch):
                    break
        left = [patch for patch in waiting if patches.rings[patch]]
        if len(left) == len(waiting):
            return
        waiting = left[::-1]


def _rank_stretches(patches: Patches, patch: i64) -> list[list[int]]:
    shared = [
        each
        for each in patches.list_stretches(patch)
        if patches.get_patch_beyond(each[0]) != NO_PATCH
    ]
    return [each for _, each in sorted([(-patches.measure_length(each), each) for each in shared])]


def _list_possible_doors(
    patches: Patches, narrowest: float, needed: float
) -> list[tuple[float, list[int]]]:
    """List one for each two neighbours, with its width over the usual least; narrow ones last."""
    wide: list[tuple[float, list[int]]] = []
    narrow: list[tuple[float, list[int]]] = []
    for patch in range(i64(len(patches.rings))):
        best: dict[int, tuple[float, list[int]]] = {}
        for door in patches.list_stretches(patch):
            other = patches.get_patch_beyond(door[0])
            if other > patch:
                back = [side ^ 1 for side in reversed(door)]
                room = min(patches.rooms[patch], patches.rooms[other])
                width = min(patches.measure_width(door), patches.measure_width(back))
                share = width / max(narrowest, _OF_THE_ROOM * room)
                if width >= needed * narrowest and (other not in best or share > best[other][0]):
                    best[other] = (share, door)
        for found in best.values():
            (wide if found[0] >= 1 else narrow).append(found)
        if patch & 0x3FFF == 0x3FFF:
            progress.report("placing doors", patch, len(patches.rings))
    return wide + sorted(narrow, reverse=True)


def _find_entrance(
    patches: Patches, patch: i64, narrowest: float, may_enter: vec[u8], is_strict: bool
) -> list[int]:
    """Find the nearly straight piece of outline that gives the widest way out, if there is one."""
    best: list[int] = []
    widest, wanted = 1.2 * narrowest, max(_ENTRANCE, 1.4 * patches.rooms[patch])
    straightness = 0.985
    if is_strict:  # so wide an entrance takes in more of a curve
        widest, wanted, straightness = narrowest, max(wanted, 1.35 * narrowest), 0.95
    if not any(may_enter[side] for side in patches.rings[patch]):
        return best
    for stretch in patches.list_stretches(patch):
        for first in range(len(stretch)):
            door: list[int] = []
            for side in stretch[first:]:
                if not may_enter[side] or patches.measure_chord(stretch[first], side) > wanted:
                    break
                door.append(side)
            if door and patches.measure_chord(door[0], door[-1]) > max(
                widest, straightness * patches.measure_length(door)
            ):
                width = patches.measure_width(door)
                if width > widest:
                    best, widest = door, width
    return best
