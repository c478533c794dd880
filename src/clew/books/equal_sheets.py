"""Choose different puzzles of equal difficulty, so that no pupil in a class has an easier sheet."""

from collections.abc import Container
from itertools import islice

from clew.analysis.effort import Difficulty
from clew.api.maze import Maze
from clew.books.sources import Offer, Source
from clew.errors import OptionError

_SAMPLES = 9  # among which the most typical is the model
_SCORE_TOLERANCE, _FAR_OFF = 0.25, 0.4
_STEP_TOLERANCE = 0.05  # a share of the route, but never less than 2 steps
_MOST_DESIGNS, _MOST_PICKS = 200, 2000
_ROUGH_TRIES = 6  # where outlines differ, and a true match is not to be had
_STRICT_SHARE, _MOST_LEEWAY = 0.05, 2  # after that share of the tries, the tolerances double


class Matcher:
    """Every puzzle is to match one model: the same real forks, and nearly its score and route."""

    def __init__(self, source: Source, target: float) -> None:
        """The source has found its size."""
        self._target, self._model = target, _choose_model(source, target)
        # Keys and loops move a design's score, by more than one search can tell.
        miss = target - self._model.difficulty.score
        if source.recipe.is_designed and not source.recipe.spec.age and abs(miss) > _FAR_OFF:
            self._target += max(min(miss, 1), -1)
            self._model = _choose_model(source, self._target)

    def choose_match(self, source: Source, taken: Container[Maze], is_rough: bool = False) -> Offer:
        """Return the first new maze that matches; failing that, the nearest."""
        best = None
        keeps_route = source.recipe.keeps_design and not source.recipe.spec.keys
        offers = source.repeat(
            self._target, _list_steps(self._model.difficulty) if keeps_route else None
        )
        most = _MOST_DESIGNS if source.recipe.is_designed else _MOST_PICKS
        most = _ROUGH_TRIES if is_rough else most
        for tries, offer in enumerate(islice(offers, most)):
            if offer.maze not in taken:
                best = min(best or offer, offer, key=lambda each: _measure_gap(each, self._model))
                leeway = 1 if tries < _STRICT_SHARE * most else _MOST_LEEWAY
                for each in (offer, best):
                    if self.is_match(each, leeway):
                        return each
        if best is None:
            raise OptionError(
                "there are not enough different mazes of this kind and size: make them larger"
            )
        return best

    def is_match(self, offer: Offer, leeway: int = _MOST_LEEWAY) -> bool:
        own, model = offer.difficulty, self._model.difficulty
        return (
            (own.forks, offer.grade) == (model.forks, self._model.grade)
            and own.steps in _list_steps(model, leeway)
            and abs(own.score - model.score) <= leeway * _SCORE_TOLERANCE
        )


def _choose_model(source: Source, target: float) -> Offer:
    samples = [*islice(source.repeat(target, None), _SAMPLES)]
    return min(samples, key=lambda model: sum(_measure_gap(each, model) for each in samples))


def _list_steps(model: Difficulty, leeway: int = 1) -> range:
    slack = leeway * max(round(_STEP_TOLERANCE * model.steps), 2)
    return range(max(model.steps - slack, 1), model.steps + slack + 1)


def _measure_gap(offer: Offer, model: Offer) -> float:
    own, other = offer.difficulty, model.difficulty
    return (
        2 * abs(own.forks - other.forks)
        + abs(own.score - other.score) / _SCORE_TOLERANCE
        + 2 * abs(own.steps - other.steps) / len(_list_steps(other))
    )
