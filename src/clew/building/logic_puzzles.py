"""Size and design logic puzzles. A score tells how many moves and cells a rule needs for it."""

from math import inf, pow

from clew import checks, shapes
from clew.analysis.logic_effort import compare_with_hard
from clew.building.grades import GRADES
from clew.building.spec import Spec
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.errors import OptionError
from clew.rules import LOGIC_RULES, check_room, import_rule
from clew.rules.sketch import Brief

_USUAL_GRADE = "medium"
_TEACHING_SCORE = 5  # an easy puzzle shows its rule in a few moves
_GROWTH = 0.72  # cells grow as this power of the effort
_TIGHTEST = 0.6  # of the usual cells
_SMALLEST = 9  # cells
_MOVES_SPAN = 1.5
_HIGHEST_SCORE = 40
_MARGIN = 0.01  # for the rounding of a score


def estimate_cells(rule: str, score: float) -> int:
    """Estimate the cells that a puzzle needs, if its score is to be at least this."""
    return round(LOGIC_RULES[rule].hard_cells * pow(compare_with_hard(score), _GROWTH))


def estimate_score(rule: str, cells: int) -> float:
    """Return the highest score, to a tenth, for which so many cells are enough."""
    scores = (tenths / 10 for tenths in range(10 * _HIGHEST_SCORE, 0, -1))
    return next((score for score in scores if estimate_cells(rule, score) <= cells), 0)


def choose_usual_cells(spec: Spec) -> int:
    """A word or a list needs room for all of it."""
    low = spec.scores[0] if spec.scores else GRADES[spec.difficulty or _USUAL_GRADE].low
    logic = LOGIC_RULES[str(spec.rule)]
    moves = max(spec.min_steps or 0, 2 * _count_items(spec) // 3)
    return max(estimate_cells(str(spec.rule), low), logic.hard_cells * moves // logic.hard_moves)


def check_puzzle(spec: Spec, shape: shapes.Shape, cells: int) -> None:
    """Refuse at once what no search could give, or what would take too long."""
    rule = str(spec.rule)
    check_room(rule, shape, 0)
    if cells > (most := LOGIC_RULES[rule].most_designed_cells):
        hint = ", or leave out `difficulty`" * (rule == "one-way")
        raise OptionError(
            f"a designed {rule} puzzle may have at most {most:,} cells, and this one would have "
            f"{cells:,}: make it smaller{hint}"
        )
    low = GRADES[spec.difficulty].low if spec.difficulty not in (None, "easy") else 0
    if cells < max(_TIGHTEST * estimate_cells(rule, low), _SMALLEST, _count_items(spec)):
        kind = " ".join(filter(None, (spec.difficulty, rule)))
        raise OptionError(
            f"a maze of {checks.format_count(cells, 'cell')} is too small for this {kind} puzzle: "
            f"give it about {choose_usual_cells(spec)} cells, or leave out the size"
        )


def make_brief(spec: Spec, cells: int) -> Brief:
    aim, low, high = _choose_scores(spec, estimate_score(str(spec.rule), cells))
    least = max(round(LOGIC_RULES[str(spec.rule)].hard_moves * compare_with_hard(aim)), 3)
    least = max(spec.min_steps or 0, min(least, 4 * spec.steps[-1] // 5))
    needed = spec.min_steps or (least if low and not spec.max_steps else min(2, spec.steps[-1]))
    return Brief(
        least,
        min(round(least * _MOVES_SPAN) + 1, spec.steps[-1]),
        (needed, spec.steps[-1]),
        low and low + _MARGIN,
        min(high, _HIGHEST_SCORE) - _MARGIN,
        not (spec.start or spec.finish) and spec.ends != "random",
        spec.follow or "",
    )


def _choose_scores(spec: Spec, roomy: float) -> tuple[float, float, float]:
    """Return the score that sets the moves, then the lowest and highest that will do.

    `roomy` is the score that the size has room for. With no grade, it sets the aim.
    """
    if spec.scores:
        return spec.scores[0], *spec.scores
    if spec.difficulty is None:
        return min(roomy, max(GRADES["hard"].low, roomy - 2)), 0, inf
    grade = GRADES[spec.difficulty]
    if spec.difficulty == "easy":
        return _TEACHING_SCORE, 0, grade.high
    if spec.difficulty == "expert":
        return max(grade.low, roomy - 1), grade.low, inf
    return grade.low, grade.low, grade.high


def design_logic_puzzle(layout: Layout, spec: Spec, rng: Rng) -> Layout | None:
    """Return None if another carving is needed."""
    from clew.design.logic import design_puzzle

    rule, cells = str(spec.rule), len(layout.list_cells())
    check_puzzle(spec, shapes.get_shape(layout.grid), cells)
    if layout.is_finish(layout.start):
        raise OptionError("a puzzle's start and finish must be different cells")
    brief = make_brief(spec, cells)
    sketch = import_rule(rule).make_sketch(layout, brief, rng)
    return sketch and design_puzzle(sketch, LOGIC_RULES[rule], brief, rng)


def _count_items(spec: Spec) -> int:
    if not spec.follow:
        return 0
    from clew.rules.patterns import parse_pattern

    return len(parse_pattern(spec.follow).items)
