"""Choose the size for a grade, where the spec gives none.

The size is chosen once, by trying mazes of a fixed seed. If the usual size gives the grade for only
some seeds, those keep it, and the others fall back on the size that was found. Fitted cells need
none of this, since each seed's own search resizes them.
"""

from contextlib import suppress
from functools import lru_cache
from math import inf

from clew.building.budget import USUAL_WORK, Budget
from clew.building.grades import GRADES, get_grade
from clew.building.plan import Plan
from clew.building.region import Region
from clew.building.region_choice import make_region
from clew.building.search import PATIENCE, GradeSearch, explain_failure
from clew.building.spec import Spec
from clew.errors import OptionError

_PROBE_SEED = 0
_HITS_NEEDED = 5  # mazes of the grade in a probe, which gets a tenth of a seed's tries
_EARLY_TRIES, _NEAR = 24, 0.5  # a probe ends early if so many mazes all miss the grade by so much
_WITHIN_LUCK = 0.1  # if a probe misses the grade by less, some seeds will find it
_FACTORS = [1.12 ** (step * sign) for step in range(1, 71) for sign in (-1, 1)]  # nearest first


def choose_regions(spec: Spec, grade: str) -> tuple[Region, ...]:
    """Return the regions to try in turn: the usual one, the nearest reliable one, or both."""
    if spec.mask is None and spec.font is None and isinstance(spec.algorithm, str):
        return _recall_regions(spec, grade)  # no file or function can have changed since
    return _find_regions(spec, grade)


def _find_regions(spec: Spec, grade: str) -> tuple[Region, ...]:
    usual = make_region(spec)
    if spec.has_size or usual.is_fitted or not usual.extent.shape.is_sizable:
        return (usual,)
    budget, smallest, largest = Budget(), 0.0, inf
    scores_by_size: dict[object, list[float]] = {}
    for factor in (1, *_FACTORS):
        region = usual if factor == 1 else usual.resize(factor)
        if not region or region.extent in scores_by_size or not smallest < factor < largest:
            continue
        scores = scores_by_size[region.extent] = _probe_region(spec, region, grade, budget)
        if _count_hits(scores, grade) == _HITS_NEEDED:
            is_worth_trying = _comes_near(scores_by_size[usual.extent], grade, _WITHIN_LUCK)
            return (usual, region) if is_worth_trying and region is not usual else (region,)
        if budget.is_spent:
            break
        if scores and sum(scores) / len(scores) > GRADES[grade].high:
            largest = factor
        elif scores and sum(scores) / len(scores) < GRADES[grade].low:
            smallest = factor
    # Some seeds succeed; or no maze could be made at all, and building one will say why.
    if _count_hits(scores_by_size[usual.extent], grade) or not any(scores_by_size.values()):
        return (usual,)
    raise explain_failure(spec, is_too_hard=largest < inf)


_recall_regions = lru_cache(16)(_find_regions)


def _probe_region(spec: Spec, region: Region, grade: str, budget: Budget) -> list[float]:
    """Score some mazes of the region, and stop once enough of them have the grade."""
    scores: list[float] = []
    own = Budget(USUAL_WORK // PATIENCE)
    with suppress(OptionError):  # such as rooms that do not fit at this size
        for candidate in GradeSearch(Plan(spec, region), grade, _PROBE_SEED, own, patience=1):
            scores.append(candidate.score)
            if candidate.grade == grade and _count_hits(scores, grade) == _HITS_NEEDED:
                break
            if len(scores) == _EARLY_TRIES and not _comes_near(scores, grade, _NEAR):
                break
    budget.left -= USUAL_WORK // PATIENCE - own.left
    return scores


def _count_hits(scores: list[float], grade: str) -> int:
    return sum(get_grade(score) == grade for score in scores)


def _comes_near(scores: list[float], grade: str, margin: float) -> bool:
    return any(grade in (get_grade(score - margin), get_grade(score + margin)) for score in scores)
