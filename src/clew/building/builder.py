"""A builder makes the maze of any seed for one spec, so the options are checked only once."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from librt.vecs import vec
from mypy_extensions import u8

from clew.building.budget import Budget
from clew.building.plan import Draft, Plan
from clew.building.region import Region, Unfilled
from clew.building.spec import Spec
from clew.core.layout import Layout
from clew.core.trace import Trace
from clew.errors import OptionError

_GROWTH, _MOST_GROWTHS = 1.2, 8  # of a labyrinth's cells


class Builder:
    """It takes no memory for cells until it builds, so a caller can first check its `extent`."""

    def __init__(self, spec: Spec, region: Region, fallback: Region | None = None) -> None:
        self.spec, self.extent = spec, region.extent
        self._fallback = fallback  # for the seeds that find no maze of the grade in `region`
        self.plan = Plan(spec, region)
        self._only_carves = not (self.plan.stages or spec.difficulty or region.is_random)

    def __reduce__(self) -> tuple[Any, ...]:
        return Builder, (self.spec, self.plan.region, self._fallback)

    def with_one_size(self) -> "Builder":
        """For arrays: a seed that would need the fallback's size is refused instead."""
        return Builder(self.spec, self.plan.region) if self._fallback else self

    @cached_property
    def build(self) -> Callable[[int], Layout]:
        """The function from a seed to its maze. For a plain maze, all of it is compiled."""
        if self._only_carves:
            return self.plan.lay_cells(0).make_layout
        return lambda seed: self._find_draft(seed).layout

    def record_carving(self, seed: int) -> tuple[Layout, vec[u8], Trace]:
        """Return the maze that `build` gives, its cells before carving, and the carver's steps."""
        plan = self.plan
        if plan.stages or self.spec.difficulty:
            _, pipeline, carving_seed, plan = self._find_draft(seed)
        else:
            pipeline, carving_seed = plan.lay_cells(seed), seed
        trace = Trace(recording=True)
        layout = plan.run_stages(pipeline.make_layout(carving_seed, trace))
        return layout.with_seed(seed), pipeline.make_blank_cells(), trace

    def make_fingerprint(self) -> bytes:
        """Return bytes that identify the mask, the font, the photograph and the hidden picture."""
        return (
            bytes(self.plan.lay_cells(0).make_blank_cells()) + self.plan.region.make_fingerprint()
        )

    def _find_draft(self, seed: int) -> Draft:
        if self.spec.labyrinth:
            return self._find_labyrinth(seed)
        if not self.spec.difficulty or self.spec.is_logic:
            return self.plan.make_draft(self.plan.lay_cells(seed), seed, Budget())
        try:
            return self._find_grade(self.plan, self.spec.difficulty, seed)
        except OptionError:
            if self.plan.region.scale:
                raise self._explain_page(seed) from None
            if self._fallback is None:
                raise
        return self._find_grade(Plan(self.spec, self._fallback), self.spec.difficulty, seed)

    def _find_labyrinth(self, seed: int) -> Draft:
        """Fit finer cells, if the size is free, until one path can fill them."""
        plan, growths = self.plan, 0
        while True:
            try:
                return plan.make_draft(plan.lay_cells(seed), seed, Budget())
            except Unfilled:
                may_grow = plan.region.is_fitted and growths < _MOST_GROWTHS
                if not (larger := may_grow and plan.region.resize(_GROWTH)):
                    raise
                plan, growths = Plan(self.spec, larger), growths + 1

    def _explain_page(self, seed: int) -> OptionError:
        """Blame the size that the page gave, unless no maze can be made even without the grade."""
        self.plan.make_draft(self.plan.lay_cells(seed), seed, Budget())
        return OptionError(
            f"no {self.spec.difficulty} maze of this kind was found with the {self.extent.cells:,} "
            "cells that fit on this page: change `path_width`, `paper` or `difficulty`"
        )

    def _find_grade(self, plan: Plan, grade: str, seed: int) -> Draft:
        if self.spec.has_algorithm:
            from clew.building.search import find_grade

            return find_grade(plan, grade, seed)
        from clew.building.design_search import design_grade

        return design_grade(self.spec, plan.region, seed, may_grow=plan.region.is_fitted)[0]
