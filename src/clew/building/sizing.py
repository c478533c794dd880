"""Choose the size for a grade, where the spec gives none.

Batches and environments need one size for all seeds, so it is chosen once, by trying mazes of a
fixed seed. Fitted cells need none of this, since each seed's own search resizes them.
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
_FACTORS = [1.12 ** (step * sign) for step in range(1, 71) for sign in (-1, 1)]  # nearest first


def choose_region(spec: Spec, grade: str) -> Region:
    """Return the usual region if it gives the grade reliably, or the nearest size that does."""
    if spec.mask is None and spec.font is None and isinstance(spec.algorithm, str):
        return _recall_region(spec, grade)  # no file or function can have changed since
    return _find_region(spec, grade)


def _find_region(spec: Spec, grade: str) -> Region:
    usual = make_region(spec)
    if usual.is_fitted or not usual.extent.shape.is_sizable:
        return usual
    budget, smallest, largest = Budget(), 0.0, inf
    scores_by_size: dict[object, list[float]] = {}
    for factor in (1, *_FACTORS):
        region = usual if factor == 1 else usual.resize(factor)
        if not region or region.extent in scores_by_size or not smallest < factor < largest:
            continue
        scores = scores_by_size[region.extent] = _probe_region(spec, region, grade, budget)
        if _count_hits(scores, grade) == _HITS_NEEDED:
            return region
        if budget.is_spent:
            break
        if scores and sum(scores) / len(scores) > GRADES[grade].high:
            largest = factor
        elif scores and sum(scores) / len(scores) < GRADES[grade].low:
            smallest = factor
    # Some seeds succeed; or no maze could be made at all, and building one will say why.
    if _count_hits(scores_by_size[usual.extent], grade) or not any(scores_by_size.values()):
        return usual
    raise explain_failure(spec, is_too_hard=largest < inf)


_recall_region = lru_cache(16)(_find_region)


def _probe_region(spec: Spec, region: Region, grade: str, budget: Budget) -> list[float]:
    """Score some mazes of the region, and stop once enough of them have the grade."""
    scores: list[float] = []
    own = Budget(USUAL_WORK // PATIENCE)
    with suppress(OptionError):  # such as rooms that do not fit at this size
        for candidate in GradeSearch(Plan(spec, region), grade, _PROBE_SEED, own, patience=1):
            scores.append(candidate.score)
            if candidate.grade == grade and _count_hits(scores, grade) == _HITS_NEEDED:
                break
            if len(scores) == _EARLY_TRIES and not any(_is_near(score, grade) for score in scores):
                break
    budget.left -= USUAL_WORK // PATIENCE - own.left
    return scores


def _count_hits(scores: list[float], grade: str) -> int:
    return sum(get_grade(score) == grade for score in scores)


def _is_near(score: float, grade: str) -> bool:
    return grade in (get_grade(score - _NEAR), get_grade(score + _NEAR))
