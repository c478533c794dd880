"""Compiled inner loops that link and simplify segments. Line `n` has the ends `2n` and `2n + 1`."""

from math import sqrt
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

_NONE: Final = -1
_STRAIGHT: Final = 0.014  # the tangent of the least angle that counts as a bend


def find_first_occurrences(keys: vec[i64]) -> vec[i32]:
    """Give each key the index of the first key that equals it, by way of a hash table."""
    size: i64 = 16
    while size < 2 * len(keys):
        size *= 2
    slots, found = vec[i32]([_NONE] * size), vec[i32]([0] * len(keys))
    for at in range(len(keys)):
        key = keys[at]
        slot = ((key >> 32) * 0x2545F491 + (key & 0xFFFFFFFF) * 0x1E3779B1) >> 12 & (size - 1)
        while slots[slot] != _NONE and keys[i64(slots[slot])] != key:
            slot = (slot + 1) & (size - 1)
        if slots[slot] == _NONE:
            slots[slot] = i32(at)
        found[at] = slots[slot]
    return found


def find_euler_trails(points: vec[i32], through_forks: bool) -> tuple[vec[i32], vec[i32]]:
    """Cover the lines with few strokes of a pen, given a number for the point at each end.

    Returns the ends that the pen passes, and where among them each stroke begins.
    """
    count = len(points)
    waiting, others = vec[i32]([_NONE] * count), vec[i32]([0] * count)
    degrees = vec[i32]([0] * count)
    for end in range(count):
        point = i64(points[end])
        others[end], waiting[point] = waiting[point], i32(end)
        degrees[point] += 1
    is_drawn = vec[u8](bytes(count // 2))
    passed, firsts = vec[i32](), vec[i32]()
    for rings_too in (False, True):
        for first in range(count):
            point = i64(points[first])
            is_loose = degrees[point] & 1 == 1 if through_forks else degrees[point] != 2
            if is_drawn[first >> 1] or not (rings_too or is_loose):
                continue
            firsts, passed = append(firsts, i32(len(passed))), append(passed, i32(first))
            degrees[point] -= i32(through_forks)
            end = first
            while end != _NONE:
                is_drawn[end >> 1] = 1
                passed, point = append(passed, i32(end ^ 1)), i64(points[end ^ 1])
                end = i64(waiting[point]) if through_forks or degrees[point] == 2 else _NONE
                while end != _NONE and is_drawn[end >> 1]:
                    end = i64(others[end])
            degrees[point] -= i32(through_forks)
    return passed, append(firsts, i32(len(passed)))


def label_cycles(following: vec[i32]) -> vec[i32]:
    """Number the cycles of a permutation from 0, and give each item its cycle's number."""
    found = vec[i32]([_NONE] * len(following))
    count: i32 = 0
    for first in range(len(following)):
        if found[first] == _NONE:
            at = first
            while found[at] == _NONE:
                found[at], at = count, i64(following[at])
            count += 1
    return found


def simplify_douglas_peucker(points: vec[float], firsts: vec[i64], tolerance: float) -> vec[u8]:
    """Mark the points to keep, so that no chain moves by more than `tolerance`."""
    kept = vec[u8](bytes(len(points) // 2))
    spans = [(firsts[n], firsts[n + 1] - 1) for n in range(len(firsts) - 1)]
    while spans:
        first, last = spans.pop()
        kept[first] = kept[last] = 1
        x0, y0 = points[2 * first], points[2 * first + 1]
        x1, y1 = points[2 * last], points[2 * last + 1]
        farthest, most = first, tolerance
        for at in range(first + 1, last):
            away = measure_to_line(points[2 * at], points[2 * at + 1], x0, y0, x1, y1)
            if away > most:
                farthest, most = at, away
        if farthest != first:
            spans += [(first, farthest), (farthest, last)]
    return kept


def measure_to_line(x: float, y: float, x0: float, y0: float, x1: float, y1: float) -> float:
    dx, dy = x1 - x0, y1 - y0
    share = min(max(((x - x0) * dx + (y - y0) * dy) / max(dx * dx + dy * dy, 1e-18), 0.0), 1.0)
    off_x, off_y = x0 + share * dx - x, y0 + share * dy - y
    return sqrt(off_x * off_x + off_y * off_y)


def merge_collinear_edges(points: vec[float], edges: vec[i32]) -> vec[i32]:
    """Merge edges that continue each other in a straight line. One edge must leave each point."""
    following = vec[i32]([-1] * (len(points) // 2))
    for edge in range(len(edges) // 2):
        following[i64(edges[2 * edge])] = edges[2 * edge + 1]
    is_passed = vec[u8](bytes(len(following)))
    for edge in range(len(edges) // 2):
        first, middle = i64(edges[2 * edge]), i64(edges[2 * edge + 1])
        last = i64(following[middle])
        x0, y0 = (
            points[2 * middle] - points[2 * first],
            points[2 * middle + 1] - points[2 * first + 1],
        )
        x1, y1 = (
            points[2 * last] - points[2 * middle],
            points[2 * last + 1] - points[2 * middle + 1],
        )
        is_passed[middle] = u8(abs(x0 * y1 - y0 * x1) < _STRAIGHT * (x0 * x1 + y0 * y1))
    found = vec[i32](capacity=len(edges))
    for edge in range(len(edges) // 2):
        if not is_passed[i64(edges[2 * edge])]:
            end = edges[2 * edge + 1]
            while is_passed[i64(end)]:
                end = following[i64(end)]
            found = append(append(found, edges[2 * edge]), end)
    return found
