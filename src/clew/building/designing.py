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
        self._kept_ends = [layout.start, *layout.finishes] if spec.ends == "dead-ends" else []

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

    def braid(self, share: float, rng: Rng) -> None:
        """Open loops where they spoil the maze least."""
        from clew.design.braiding import braid_gently

        carver = self._make_carver()
        braid_gently(self.layout, carver, rng, share, self._find_spared_sides(), self._kept_ends)
        self.layout = self.layout.with_cells(carver.cells)

    def percolate(self, chance: float, rng: Rng) -> None:
        from clew.generators.alterations import percolation

        cells = percolation.alter(self._make_carver(), rng, chance).cells
        fixtures.close_fixed_walls(self.layout, cells, self._find_spared_sides())
        self.layout = self.layout.with_cells(cells)

    def fill_dead_ends(self, share: float, rng: Rng) -> None:
        from clew.generators.sparsification import sparsify

        # Finishes are never filled in, so the vortices' cells pass for finishes meanwhile.
        start, finishes = self.layout.start, self.layout.finishes
        guarded = self.layout.with_ends(start, (*finishes, *self._list_vortex_cells()))
        self.layout = sparsify(guarded, share, rng).with_ends(start, finishes)

    def _make_carver(self) -> Carver:
        layout = self.layout
        return Carver(layout.grid, layout.cells[:], len(layout.list_cells()), Trace())

    def _find_spared_sides(self) -> vec[i32]:
        """Return the walls that should stay whole. To join two arms in the eye makes no hole."""
        grid = self.layout.grid
        spared = vec[i32]([0] * grid.size)
        fixtures.fix_cells(grid, spared, self._list_vortex_cells() + self._kept_ends)
        for vortex in self._vortices:
            for cell, other in vortex.links:
                fixtures.free_side(grid, spared, cell, grid.find_direction(cell, other))
        return spared

    def _list_vortex_cells(self) -> list[int]:
        return [cell for vortex in self._vortices for cell in list_vortex_cells(vortex)]
