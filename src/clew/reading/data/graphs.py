"""Build square mazes from edge lists and networkx graphs."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import u8

from clew import checks
from clew.core.arrays import Array, arrange_by_position, as_array
from clew.core.bits import ABSENT, SQUARE_STEPS
from clew.core.grid import Grid
from clew.core.layout import Layout
from clew.errors import OptionError
from clew.shapes import make_grid


def read_edges(width: object, height: object, edges: object) -> Layout:
    grid = make_grid("square", width, height)
    return _carve_edges(grid, as_array(grid.make_blank_cells()).copy(), edges)


def read_graph(graph: Any) -> Layout:
    if not all(hasattr(graph, name) for name in ("nodes", "edges", "graph", "is_directed")):
        raise OptionError(f"the graph must be a networkx graph, not {checks.format_value(graph)}")
    nodes = _to_int_array(graph.nodes, (2,), "each node must be a position (x, y)")
    if not len(nodes) or nodes.min() < 0:
        raise OptionError("the graph must have nodes, and none with a negative x or y")
    for first, second in graph.edges() if graph.is_directed() else ():
        if not graph.has_edge(second, first):
            raise OptionError(
                f"passages must run both ways, but the edge from {first} to {second} has no "
                "reverse edge"
            )
    grid = make_grid("square", *(nodes.max(axis=0) + 1).tolist())
    states = np.full(grid.size, ABSENT, np.uint8)
    arrange_by_position(grid, states)[nodes[:, 1], nodes[:, 0]] = 0
    return _carve_edges(grid, states, graph.edges())


def _carve_edges(grid: Grid, states: Array, edges: object) -> Layout:
    pairs = _to_int_array(
        edges, (2, 2), "each edge must be two positions, such as ((0, 0), (1, 0))"
    )
    steps = pairs[:, 1] - pairs[:, 0]
    is_outside = ((pairs < 0) | (pairs >= (grid.width, grid.height))).any(axis=(1, 2))
    is_apart = np.abs(steps).sum(axis=1) != 1
    for is_wrong, fault in (is_outside, "leaves the maze"), (is_apart, "is not between neighbours"):
        for first, second in pairs[is_wrong][:1].tolist():
            raise OptionError(f"the edge from {tuple(first)} to {tuple(second)} {fault}")
    table = arrange_by_position(grid, states)
    for direction, step in enumerate(SQUARE_STEPS):
        chosen = pairs[(steps == step).all(axis=1)]
        table[chosen[:, 0, 1], chosen[:, 0, 0]] |= 1 << direction
        table[chosen[:, 1, 1], chosen[:, 1, 0]] |= 1 << (direction ^ 2)
    cells = vec[u8](states)
    start, finish = grid.find_default_ends(cells)
    return Layout(grid, cells, start, (finish,))


def _to_int_array(items: object, shape: tuple[int, ...], message: str) -> Array:
    try:
        is_listed = isinstance(items, np.ndarray) or not isinstance(items, Iterable)
        array = np.asarray(items if is_listed else list(items))  # type: ignore[call-overload]
    except ValueError:
        raise OptionError(message) from None
    if array.ndim and not len(array):
        return np.empty((0, *shape), int)
    if array.shape[1:] != shape or array.dtype.kind not in "iu":
        raise OptionError(message)
    return array.astype(np.int64)
