"""Breadth-first search: a shortest route to the nearest finish, in linear time."""

from librt.vecs import vec
from mypy_extensions import i32

from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.trace import VISIT, Trace


def search(layout: Layout, trace: Trace) -> vec[i32]:
    trace.log(VISIT, layout.start)
    flood = Flood(layout.grid, layout.cells, trace)
    finish = flood.spread((layout.start,), layout.finishes)
    return flood.trace_route(finish) if finish else vec[i32]()
