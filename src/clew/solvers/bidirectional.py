"""Breadth-first search from the start and from the finishes, until they meet: a shortest route.

Each turn takes the smaller frontier one whole step further. Linear time.
"""

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.core.bits import list_directions
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import HOLD, VISIT, Trace


def search(layout: Layout, trace: Trace) -> vec[i32]:
    grid = layout.grid
    floods = [Flood(grid, layout.cells), Flood(grid, layout.cells)]
    frontiers = [vec[i32]([i32(layout.start)]), vec[i32](list(layout.finishes))]
    for end in range(2):
        for source in frontiers[end]:
            floods[end].steps[i64(source)] = 0
    meeting = layout.start * i64(layout.start in layout.finishes)
    while not meeting and len(frontiers[0]) and len(frontiers[1]):
        side = int(len(frontiers[1]) < len(frontiers[0]))
        steps, others, onward = floods[side].steps, floods[1 - side].steps, vec[i32]()
        for entry in frontiers[side]:
            cell = i64(entry)
            trace.expand(cell)
            for direction in list_directions(layout.passages(cell)):
                neighbour = grid.step(cell, direction)
                if steps[neighbour] < 0:
                    steps[neighbour] = steps[cell] + 1
                    onward = append(onward, i32(neighbour))
                    trace.log(HOLD, neighbour)
                    meeting = neighbour if others[neighbour] >= 0 else meeting
            if meeting:
                trace.log(VISIT, meeting)
                break
        frontiers[side] = onward
    if not meeting:
        return vec[i32]()
    route, rest = floods[0].trace_route(meeting), floods[1].trace_route(meeting)
    for index in range(len(rest) - 2, -1, -1):
        route = append(route, rest[index])
    return route
