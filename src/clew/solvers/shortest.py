"""Breadth-first search: a shortest route to the nearest finish, in linear time.

A maze that is known to be perfect has only one route, which `tree_walk` finds sooner.
"""

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import VISIT, Trace
from clew.solvers.tree_walk import suits_tree_walk, walk_tree


def search(layout: Layout, trace: Trace) -> vec[i32]:
    if not trace.recording and suits_tree_walk(layout):
        return walk_tree(layout)
    trace.log(VISIT, layout.start)
    flood = Flood(layout.grid, layout.cells, trace)
    finish = flood.spread((layout.start,), layout.finishes)
    return flood.trace_route(finish) if finish else vec[i32]()
