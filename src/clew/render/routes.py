"""A route through square cells as straight runs, which text and blocks both draw."""

from librt.vecs import vec
from mypy_extensions import i32, i64


def straight_runs(route: vec[i32]) -> list[tuple[int, int]]:
    """The two end cells of each run, the upper or left one first."""
    runs: list[tuple[int, int]] = []
    first: i64 = 0
    for last in range(i64(1), len(route)):
        step = route[last] - route[last - 1]
        if last == len(route) - 1 or route[last + 1] - route[last] != step:
            runs.append((min(route[first], route[last]), max(route[first], route[last])))
            first = last
    return runs
