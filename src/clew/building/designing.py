"""The stages that reshape a carved maze towards the spec's goal, and then open its loops."""

from clew.building.spec import Spec
from clew.core.carver import Carver
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.trace import Trace
from clew.design.fixtures import find_fixed_sides
from clew.design.goals import Goal
from clew.design.reshaping import reshape_maze


def design_maze(layout: Layout, spec: Spec, rng: Rng) -> Layout:
    """Come as near to the goal as the search can. The caller judges the finished maze."""
    goal = spec.goal or Goal()
    if layout.is_finish(layout.start):
        return layout
    if spec.min_steps or spec.max_steps:
        most = spec.steps[-1] // (2 if spec.keys else 1)  # fetching keys takes the other half
        least = min(max(spec.steps.start, min(goal.steps[0], most * 9 // 10)), most)
        goal = goal._replace(steps=(least, most))
    return reshape_maze(layout, goal, find_fixed_sides(layout), rng)[0]


def open_loops(layout: Layout, spec: Spec, rng: Rng) -> Layout:
    """Braid the maze, where that spoils it least, and percolate it."""
    from clew.design.braiding import braid_gently
    from clew.generators.alterations import percolation

    carver = Carver(layout.grid, layout.cells[:], len(layout.list_cells()), Trace())
    if spec.braid:
        braid_gently(layout, carver, rng, spec.braid)
    if spec.percolation:
        percolation.alter(carver, rng, spec.percolation)
    return layout.with_cells(carver.cells)
