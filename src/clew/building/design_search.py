"""Design a maze whose score, once every stage has run, lies in a range.

Loops, rock and rules come after the design, and move its score. So each round designs a maze,
measures it when it is finished, and aims higher or lower by what it missed.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import NamedTuple

from clew import checks
from clew.building.budget import Budget
from clew.building.grades import GRADES
from clew.building.options import MAX_DESIGNED_CELLS
from clew.building.plan import Draft, Plan
from clew.building.region import Region
from clew.building.region_choice import make_region
from clew.building.search import Candidate, Search, explain_failure
from clew.building.spec import Spec
from clew.core.layout import Layout
from clew.core.rng import derive_seed
from clew.design.goals import CELLS_FOR_A_FORK, Goal, aim_at_score, estimate_forks
from clew.errors import OptionError

_MARGIN = 0.15  # of the score, since the design only estimates it
_TIGHTEST = 18  # cells for each real fork, in the fullest design that can be found
_HIGHEST_SHIFT = 8
_GROWTH, _MOST_GROWTH_STEPS = 1.3, 20
_NO_MAZE, _HIGHEST_SCORE = 1, 40
_PROBE_SEED = 0
_CELLS_FOR_A_STEP = 3
_LOOSENING = ("percolation", "braid", "sparse")
_CROWDING = ("rooms", "weave", "min_steps")


class Aim(NamedTuple):
    """The scores that will do, and the real forks to design for."""

    low: float
    high: float
    forks: int

    @staticmethod
    def at_grade(name: str, cells: int) -> "Aim":
        """Expert has no top, so a larger maze is filled with forks."""
        grade = GRADES[name]
        if name == "expert":
            return Aim(grade.low, inf, max(grade.forks, cells // CELLS_FOR_A_FORK))
        return Aim(grade.low, grade.high, grade.forks)

    @staticmethod
    def at_score(score: float, tolerance: float) -> "Aim":
        return Aim(score - tolerance, score + tolerance, estimate_forks(score))

    def make_goal(self, shift: float, keys: int, cells: int) -> Goal:
        """Aim `shift` higher. Each key will take up one wrong way."""
        forks = min(round((self.forks + keys) * 2 ** (shift / 2)), max(cells // _TIGHTEST, 1))
        margin = min(_MARGIN, (self.high - self.low) / 4)
        low, high = self.low + shift + margin, self.high + shift - margin
        return aim_at_score(max(low, 0), min(max(high, margin), _HIGHEST_SCORE), forks)


class DesignSearch(Search):
    """With `may_grow`, a region that is too small for the aim gives way to a larger one."""

    rounds = 14

    def __init__(self, spec: Spec, region: Region, aim: Aim, seed: int, may_grow: bool) -> None:
        self.region, self._spec, self._aim = region, spec, aim
        self._seed, self._may_grow = seed, may_grow
        self._budget, self._shift = Budget(), 0.0
        self.target = min(aim.low + 0.6, (aim.low + aim.high) / 2)

    def make_drafts(self, round: int) -> Iterator[Draft]:
        cells = self.region.extent.cells
        seed = derive_seed(self._seed, round)
        goal = self._aim.make_goal(self._shift, self._spec.keys, cells)
        plan = Plan(self._spec._replace(goal=goal), self.region)
        self._budget.left -= self.region.cost * cells
        draft = plan.make_draft(plan.lay_cells(seed), seed, self._budget)
        yield draft._replace(layout=draft.layout.with_seed(self._seed))

    def resize(self, round: int, shortfall: float | None) -> bool:
        self._shift = max(min(self._shift + 0.7 * (shortfall or 0), _HIGHEST_SHIFT), -3)
        wanted = CELLS_FOR_A_FORK * self._aim.forks * 2 ** (self._shift / 2)
        factor = min(max(wanted / self.region.extent.cells, _GROWTH), 2)
        is_full = wanted > self.region.extent.cells or round % 3 == 2
        is_tiny = self._may_grow and 2 * self.region.extent.cells < _TIGHTEST * self._aim.forks
        if self._may_grow and is_full and shortfall and shortfall > 0:
            self.region = self.region.resize(factor) or self.region
        is_hopeless = round > 0 and not is_tiny and (shortfall or 0) > self.target - _NO_MAZE
        return not (is_hopeless or self._budget.is_spent)


def design_grade(spec: Spec, region: Region, seed: int, may_grow: bool) -> tuple[Draft, Region]:
    """Return a maze of the spec's grade, and the region that had room for it."""
    name, cells = str(spec.difficulty), region.extent.cells
    cells -= cells // 4 if spec.vortices else 0  # they hold few forks
    search = DesignSearch(spec, region, Aim.at_grade(name, cells), seed, may_grow)
    for candidate in search:
        if candidate.grade == name:
            return candidate.draft, search.region
    raise _explain_miss(spec, candidate)


def choose_design_regions(spec: Spec) -> tuple[Region, ...]:
    """Return the regions to try in turn. Every seed gets the first one, if that will do.

    Where options take room or forks away, one design with a fixed seed finds the size.
    """
    region = make_region(spec)
    _check_room(spec, region)
    if spec.has_size or region.is_fitted or not spec.cell_shape.is_sizable:
        return (region,)
    if is_outlined := spec.mask is not None or spec.text is not None:
        region = _shrink_outline(region, 2 * (spec.usual_cells or 0))
    if spec.start or spec.finish or spec.rooms:
        region = _make_room(spec, region)
    if (factor := _CELLS_FOR_A_STEP * (spec.min_steps or 0) / region.extent.cells) > 1:
        region = region.resize(factor) or region
    if is_outlined or any(getattr(spec, name) for name in (*_LOOSENING, *_CROWDING)):
        region = design_grade(spec, region, _PROBE_SEED, may_grow=True)[1]
    return (region, larger) if (larger := region.resize(2)) else (region,)


def _shrink_outline(region: Region, most: int) -> Region:
    """Words and pictures begin large. Go down to `most` cells, as far as their shape is kept."""
    found, factor = region, 1.0
    while len(Layout(*found.lay_cells(_PROBE_SEED), 0, ()).list_cells()) > most:
        factor /= _GROWTH
        if (smaller := region.resize(factor)) is None:
            break
        found = smaller
    return found


def _make_room(spec: Spec, region: Region) -> Region:
    """Grow until the given ends and the rooms fit. If they never do, building will say why."""
    bare = spec._replace(min_steps=None, max_steps=None, keys=0, rule=None)
    larger = region
    for _ in range(_MOST_GROWTH_STEPS):
        with suppress(OptionError):
            plan = Plan(bare, larger)
            layout = plan.make_draft(plan.lay_cells(_PROBE_SEED), _PROBE_SEED, Budget()).layout
            if not layout.is_finish(layout.start):
                return larger
        larger = larger.resize(_GROWTH) or larger
    return region


def _check_room(spec: Spec, region: Region) -> None:
    """Refuse at once a size that no design could give the grade, or that would take too long."""
    name, cells = str(spec.difficulty), region.extent.cells
    if cells > MAX_DESIGNED_CELLS:
        raise OptionError(
            f"a maze designed for a `difficulty` may have at most {MAX_DESIGNED_CELLS:,} cells: "
            "make it smaller, or give an `algorithm`, so that clew picks one of that algorithm's "
            "mazes instead"
        )
    least = _TIGHTEST * estimate_forks(GRADES[name].low)
    if spec.has_size and name != "easy" and cells < least * 3 // 4:
        raise OptionError(
            f"a maze of {checks.format_count(cells, 'cell')} is too small to be {name}: "
            f"give it about {round(1.15 * least, -1):.0f} cells, or leave out the size"
        )


def _explain_miss(spec: Spec, last: Candidate) -> OptionError:
    is_too_hard = last.score > GRADES[str(spec.difficulty)].high
    if not spec.has_size and spec.cell_shape.is_sizable:
        return explain_failure(spec, is_too_hard)
    outcome = (
        f"mazes designed with this size and these options are graded {last.grade}, not "
        f"{spec.difficulty}"
    )
    loosening = [f"`{name}`" for name in _LOOSENING if getattr(spec, name)]
    if loosening and not is_too_hard:
        return OptionError(f"{outcome}: lower {' or '.join(loosening)}, or make the maze larger")
    if not spec.has_size:
        return OptionError(f"{outcome}: leave out `difficulty`")
    return OptionError(
        f"{outcome}: make it {'smaller' if is_too_hard else 'larger'}, or leave out the size"
    )
