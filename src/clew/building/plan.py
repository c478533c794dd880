"""A plan runs the stages that a spec wants in one region, and carves again if one rejects."""

from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple

from clew import checks, shapes
from clew.building.budget import Budget
from clew.building.options import MAX_WOUND_CELLS
from clew.building.region import Region
from clew.building.spec import Spec
from clew.building.stages import (
    FOR_RETRIES,
    STAGES,
    Rejected,
    Stage,
    choose_generator,
    estimate_carving_cost,
)
from clew.core.grid import check_size
from clew.core.layout import Layout
from clew.core.rng import derive_seed
from clew.errors import OptionError
from clew.generators import ALGORITHMS
from clew.generators.pipeline import Pipeline

_MOST_TRIES, _TRIED_CELLS = 20_000, 4_000_000
_WORK_FOR_A_TRY = 5000  # whatever its size


class Draft(NamedTuple):
    """A maze that passed every stage, and what it takes to carve it again."""

    layout: Layout
    pipeline: Pipeline
    carving_seed: int
    plan: "Plan"


class Plan:
    def __init__(self, spec: Spec, region: Region) -> None:
        _check_size(spec, region)
        self.spec, self.region = spec, region
        self._alterations: list[tuple[Any, object]] = []
        self.stages: list[Stage] = []
        cost = estimate_carving_cost(spec)
        for stage in STAGES:
            if isinstance(stage, Stage):
                if stage.is_wanted(spec, region):
                    self.stages.append(stage)
                    cost += stage.cost
            elif amount := stage.amount(spec):
                module = import_module(f"clew.generators.alterations.{stage.module}")
                self._alterations.append((module.alter, amount))
                cost += stage.cost
        self._work = _WORK_FOR_A_TRY + cost * region.extent.cells

    def lay_cells(self, seed: int) -> Pipeline:
        """Return the cells for a seed, with the generator and alterations that will carve them."""
        return self._make_pipeline(seed) if self.region.is_random else self._fixed_pipeline

    def make_draft(self, pipeline: Pipeline, seed: int, budget: Budget) -> Draft:
        """Return the first maze in the seed's series that no stage rejects."""
        own_seed, tries = seed, 0
        while True:
            budget.left -= self._work
            try:
                layout = self.run_stages(pipeline.make_layout(own_seed))
                return Draft(layout.with_seed(seed) if tries else layout, pipeline, own_seed, self)
            except Rejected as reason:
                tries += 1
                if budget.is_spent or tries == self.count_tries(_MOST_TRIES):
                    attempts = f"{tries:,} attempts" if tries > 1 else "1 attempt"
                    remedy = "another size" + " or algorithm" * (not self.spec.is_logic)
                    raise OptionError(f"in {attempts}, {reason}: try {remedy}") from None
                own_seed = derive_seed(seed, FOR_RETRIES + tries)

    def run_stages(self, layout: Layout) -> Layout:
        for stage in self.stages:
            layout = stage.run(layout, self.spec, self.region)
        return layout

    def count_tries(self, most: int) -> int:
        """Return how many mazes are worth trying: fewer than `most`, if they are large."""
        return max(2, min(most, _TRIED_CELLS // self.region.extent.cells))

    @cached_property
    def _fixed_pipeline(self) -> Pipeline:
        return self._make_pipeline(0)

    def _make_pipeline(self, seed: int) -> Pipeline:
        grid, masked = self.region.lay_cells(seed)
        generator = choose_generator(self.spec, self.region, grid, masked)
        is_built_in = isinstance(self.spec.algorithm, str) and self.spec.algorithm in ALGORITHMS
        return Pipeline(
            grid, masked, generator, self._alterations, is_built_in and not self.spec.is_wound
        )


def _check_size(spec: Spec, region: Region) -> None:
    cells, least = region.extent.cells, spec.min_steps
    if spec.is_wound:
        check_size(cells, MAX_WOUND_CELLS)
    if spec.is_logic and type(region) is Region:
        from clew.building.logic_puzzles import check_puzzle

        check_puzzle(spec, region.extent.shape, cells)
    if spec.weave:
        check_size(cells, shapes.WOVEN.most_cells)
    if spec.rooms:
        checks.check_integer("`rooms`", spec.rooms, 0, max(cells // 4, 1))
    if least and least >= cells and not spec.has_rule and not region.is_fitted:
        raise OptionError(
            f"`min_steps={least}` is too high: "
            f"no route through {checks.format_count(cells, 'cell')} is that long"
        )
