"""The design stage: set vortices into a carved maze, reshape it, then add its loops and rock.

These steps are one stage because each must know what the earlier ones want left alone.
"""

from librt.vecs import vec
from mypy_extensions import i32

from clew.building.spec import Spec
from clew.core.carver import Carver
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.trace import Trace
from clew.design import fixtures
from clew.design.goals import Goal
from clew.design.reshaping import reshape_maze
from clew.design.spirals import Vortex, list_vortex_cells


class Design:
    """Each step replaces `layout`."""

    def __init__(self, layout: Layout, spec: Spec) -> None:
        self.layout, self._spec = layout, spec
        self._vortices: list[Vortex] = []
        self._waypoints: list[int] = []

    def add_vortices(self, rng: Rng) -> bool:
        """Return False if another carving is needed."""
        from clew.building.vortices import make_inlay

        if inlay := make_inlay(self.layout, self._spec, rng):
            self.layout, self._vortices, self._waypoints = inlay
        return inlay is not None

    def reshape(self, goal: Goal, rng: Rng) -> None:
        """Come as near to the goal as the search can. The caller judges the finished maze."""
        layout, spec = self.layout, self._spec
        if layout.is_finish(layout.start):
            return
        if spec.min_steps or spec.max_steps:
            most = spec.steps[-1] // (2 if spec.keys else 1)  # fetching keys takes the other half
            least = min(max(spec.steps.start, min(goal.steps[0], most * 9 // 10)), most)
            goal = goal._replace(steps=(least, most))
        goal = goal._replace(waypoints=(*goal.waypoints, *self._waypoints))
        fixed = fixtures.find_fixed_sides(layout)
        fixtures.fix_cells(layout.grid, fixed, self._list_vortex_cells())
        self.layout = reshape_maze(layout, goal, fixed, rng)[0]

    def open_loops(self, rng: Rng) -> None:
        """Braid the maze, where that spoils it least, and percolate it."""
        from clew.design.braiding import braid_gently
        from clew.generators.alterations import percolation

        layout, spec, spared = self.layout, self._spec, self._find_spared_sides()
        carver = Carver(layout.grid, layout.cells[:], len(layout.list_cells()), Trace())
        kept = [layout.start, *layout.finishes] if spec.ends == "dead-ends" else []
        fixtures.fix_cells(layout.grid, spared, kept)
        if spec.braid:
            braid_gently(layout, carver, rng, spec.braid, spared, kept)
            layout = layout.with_cells(carver.cells[:])
        if spec.percolation:
            percolation.alter(carver, rng, spec.percolation)
            fixtures.close_fixed_walls(layout, carver.cells, spared)
        self.layout = layout.with_cells(carver.cells)

    def fill_dead_ends(self, rng: Rng) -> None:
        from clew.generators.sparsification import sparsify

        # Finishes are never filled in, so the vortices' cells pass for finishes meanwhile.
        start, finishes = self.layout.start, self.layout.finishes
        guarded = self.layout.with_ends(start, (*finishes, *self._list_vortex_cells()))
        self.layout = sparsify(guarded, self._spec.sparse, rng).with_ends(start, finishes)

    def _find_spared_sides(self) -> vec[i32]:
        """Return the walls that should stay whole. To join two arms in the eye makes no hole."""
        grid = self.layout.grid
        spared = vec[i32]([0] * grid.size)
        fixtures.fix_cells(grid, spared, self._list_vortex_cells())
        for vortex in self._vortices:
            for cell, other in vortex.links:
                fixtures.free_side(grid, spared, cell, grid.find_direction(cell, other))
        return spared

    def _list_vortex_cells(self) -> list[int]:
        return [cell for vortex in self._vortices for cell in list_vortex_cells(vortex)]
