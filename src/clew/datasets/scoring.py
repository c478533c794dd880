"""Score a model's responses to many mazes, with baselines and confidence intervals."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from clew import checks, files, progress, solvers
from clew.api.checking import OUTCOMES, Verdict, judge_answer
from clew.api.maze import Maze
from clew.api.walks import Misstep, follow_route
from clew.core.layout import Layout
from clew.datasets import estimates, matching
from clew.datasets.lines import Line, parse_maze, read_lines
from clew.datasets.matching import SIZE, Task
from clew.datasets.options import MOST_SAMPLES
from clew.errors import OptionError
from clew.formats.directions import name_moves
from clew.shapes import get_shape

Lines = files.PathLike | Iterable[Mapping[str, Any]]

_MISSING = "missing"
_VALID = ("shortest", "longer", "no-route")
_ROUTES_TRIED = 5  # of the commonest, as one answer to every question


class Scores(NamedTuple):
    """The result of `clew.check_batch`, as a named tuple.

    docs/research.md lists the keys of the dicts in `totals` and `details`.

    >>> scores = clew.check_batch(clew.generate(3, 1), [{"response": "RR"}, {"response": "RD"}])
    >>> scores.totals[-1]["valid_share"], [each["outcome"] for each in scores.details]
    (0.5, ['shortest', 'wrong'])
    >>> scores.field, scores.fixed_route
    ('response', 'right right')

    Attributes:
        totals: A dict of counts and shares for each group of questions. If there are several
            groups, a last dict covers them all.
        details: A dict for each answer, including each missing answer.
        field: The name of the field from which the answers were read.
        fixed_route: Of the five commonest solutions, the one that solves the most questions. It is
            a baseline for a model that ignores the maze.
    """

    totals: list[dict[str, Any]]  # for each group, and last for all, if there are several
    details: list[dict[str, Any]]  # for each answer, given or missing
    field: str  # from which the answers were read
    fixed_route: str  # the one list of moves that solves the most questions


class _Question(NamedTuple):
    layout: Layout
    fewest: int  # steps, or -1
    moves: tuple[str, ...]  # of a shortest route, if they have names


class _Result(NamedTuple):
    question: _Question
    group: tuple[Any, ...]
    outcomes: list[str]


def check_batch(
    questions: Lines | Maze,
    responses: Lines | None = None,
    *,
    field: str | None = None,
    samples: int | None = None,
    by: str | Sequence[str] = SIZE,
    row_first: bool = False,
) -> Scores:
    """Score a model's responses to many mazes, and return the `Scores`.

    Args:
        questions: A .jsonl file, a folder that `clew.save_batch` wrote, or a list of dicts. It may
            also be one `Maze`, which all the responses then answer.
        responses: A .jsonl file, a folder or a list of dicts. The field "index" of a response says
            which question it answers, and a question with no response counts as failed. By default,
            each response is read from the same line as its question.
        field: The field that holds the model's answer. By default it is "response", or another
            usual name such as "completion".
        samples: The number of responses to expect for each question. By default, a second response
            to a question is an error.
        by: The field, or list of fields, by which to group the totals.
        row_first: Read positions as (row, column) instead of (x, y).

    >>> questions = [{"maze": "#####\\n#S.F#\\n#####"}, {"maze": "#####\\n#F.S#\\n#####"}]
    >>> total = clew.check_batch(questions, [{"index": 0, "response": "RR"}]).totals[-1]
    >>> total["shortest"], total["missing"], total["valid_share"]
    (1, 1, 0.5)
    """
    names = [by] if isinstance(by, str) else [*checks.check_iterable("`by`", by, "fields' names")]
    names = [checks.check_instance("`by`", name, str, "a field's name") for name in names] or [SIZE]
    if field is not None:
        checks.check_instance("`field`", field, str, "a field's name")
    row_first = checks.check_flag("`row_first`", row_first)
    if samples is not None:
        samples = checks.check_integer("`samples`", samples, 1, MOST_SAMPLES)
    tasks, field, samples = _match_responses(questions, responses, field, samples, names)

    asked: dict[int, _Question] = {}
    results, details = [], []
    for number, task in enumerate(tasks):
        progress.report("checking", number, len(tasks))
        if (question := asked.get(id(task.question))) is None:
            layout = questions.layout if isinstance(questions, Maze) else parse_maze(task.question)
            question = asked[id(task.question)] = _solve_question(layout)
        group = tuple(_get_group_value(task, question.layout, name) for name in names)
        verdicts = [*_judge_task(task, question, samples, row_first)]
        results.append(_Result(question, group, [verdict.outcome for verdict in verdicts]))
        known = {"index": task.question.fields.get("index"), **dict(zip(names, group, strict=True))}
        unit = "tiles" if question.layout.of_tiles else "cells"
        details += [
            {**known, "sample": n, "valid": v.outcome in _VALID, **v._asdict(), "unit": unit}
            for n, v in enumerate(verdicts)
        ]
    route, solved = _find_fixed_route([*asked.values()])
    totals = [
        dict(zip(names, group, strict=True)) | _add_up(own, samples, solved) | {"field": field}
        for group, own in _group_results(results)
    ]
    return Scores(totals, details, field, " ".join(route))


def _match_responses(
    questions: Lines | Maze,
    responses: Lines | None,
    field: str | None,
    samples: int | None,
    by: list[str],
) -> tuple[list[Task], str, int]:
    """Return the tasks, the field that was read, and the samples for each question."""
    if isinstance(questions, Maze):
        answered = read_lines(responses, "responses")
        answered = [Line(line.place, {**line.fields, "index": 0}) for line in answered]
        asked = [Line("the maze", {})]
    else:
        asked = read_lines(questions, "questions")
        answered = asked if responses is None else read_lines(responses, "responses")
    field = matching.choose_field(answered, field)
    for name in by:
        if name != SIZE and not any(name in line.fields for line in (*asked, *answered)):
            raise OptionError(
                f"`by` names the field {checks.format_value(name)}, which no line has"
            )
    if responses is None:
        return matching.match_own_lines(asked, field, by, samples or 1), field, samples or 1
    if isinstance(questions, Maze) and samples is None:  # each line is then one sample
        runs = Counter(repr([line.fields.get(name) for name in by]) for line in answered)
        samples = max(runs.values())
    return matching.match_by_index(asked, answered, field, by, samples or 1), field, samples or 1


def _solve_question(layout: Layout) -> _Question:
    route = solvers.search(layout)
    has_names = len(route) and get_shape(layout.grid).moves
    return _Question(layout, len(route) - 1, tuple(name_moves(layout, route)) if has_names else ())


def _judge_task(
    task: Task, question: _Question, samples: int, row_first: bool
) -> Iterable[Verdict]:
    prompt = task.question.fields.get("prompt")
    for answer in (*task.answers, *[None] * (samples - len(task.answers))):
        if answer is None:
            shortest = None if question.fewest < 0 else question.fewest
            yield Verdict(_MISSING, None, shortest, None, "no answer was given")
            continue
        if isinstance(answer, str) and isinstance(prompt, str):
            answer = answer.removeprefix(prompt)  # some libraries return both
        yield judge_answer(question.layout, answer, question.fewest, row_first)


def _get_group_value(task: Task, layout: Layout, name: str) -> Any:
    fields = {**task.question.fields, **task.run}
    if name == SIZE and SIZE not in fields:
        return (
            f"{fields.get('width', layout.grid.width)} x {fields.get('height', layout.grid.height)}"
        )
    value = fields.get(name)
    return value if isinstance(value, str | int | float | None) else json.dumps(value, default=str)


def _group_results(results: list[_Result]) -> list[tuple[tuple[Any, ...], list[_Result]]]:
    def rank(value: Any) -> tuple[int, list[Any]]:
        if isinstance(value, int | float):
            return 0, [value]
        sides = str(value).split(" x ")
        return (1, [*map(int, sides)]) if all(map(str.isdecimal, sides)) else (2, [str(value)])

    groups: dict[tuple[Any, ...], list[_Result]] = {}
    for result in results:
        groups.setdefault(result.group, []).append(result)
    found = sorted(groups.items(), key=lambda item: [*map(rank, item[0])])
    return found + [(("all",) * len(results[0].group), results)] * (len(found) > 1)


def _find_fixed_route(questions: list[_Question]) -> tuple[tuple[str, ...], set[int]]:
    """Return the one answer that solves the most questions, and the ids of those."""

    def solves(route: tuple[str, ...], question: _Question) -> bool:
        try:
            return bool(follow_route(question.layout, [*route]))
        except Misstep:
            return False

    common = Counter(each.moves for each in questions if each.moves).most_common(_ROUTES_TRIED)
    solved = ((route, {id(q) for q in questions if solves(route, q)}) for route, _ in common)
    return max(solved, key=lambda each: len(each[1]), default=((), set()))


def _add_up(results: list[_Result], samples: int, solved: set[int]) -> dict[str, Any]:
    tally = Counter(outcome for result in results for outcome in result.outcomes)
    valid = [sum(outcome in _VALID for outcome in result.outcomes) for result in results]
    share = sum(valid) / tally.total()
    # Samples of one question are not independent, so only questions narrow the interval.
    questions = len({id(result.question) for result in results})
    low, high = estimates.compute_wilson_interval(share, questions)
    return {
        "questions": len(results),
        "answers": tally.total() - tally[_MISSING],
        **{outcome.replace("-", "_"): tally[outcome] for outcome in (*OUTCOMES, _MISSING)},
        "valid_share": share,
        "valid_low": low,
        "valid_high": high,
        "optimal_share": (tally["shortest"] + tally["no-route"]) / tally.total(),
        "always_no_route_share": fmean(result.question.fewest < 0 for result in results),
        "fixed_route_share": fmean(id(result.question) in solved for result in results),
        **{
            f"pass@{k}": fmean(estimates.estimate_pass_at_k(samples, count, k) for count in valid)
            for k in estimates.list_ks(samples)
        },
    }
