"""Match a model's responses with their questions, so that none is lost or counted twice."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from clew import checks
from clew.datasets.lines import Line
from clew.errors import OptionError, ReadError

SIZE = "size"  # a group that no line needs to name
_OTHER_FIELDS = (
    *("responses", "completion", "completions", "output", "outputs", "prediction"),
    *("generation", "generated_text", "model_answer", "model_output"),
)
_IDENTITY = ("index", "seed", "exact", "maze", "start", "finishes")


class Task(NamedTuple):
    """One question, as it was put to one model or in one run."""

    question: Line
    run: dict[str, Any]  # the values to group by that only responses have
    answers: list[Any]  # None for one that was not given


def choose_field(responses: list[Line], field: str | None) -> str:
    """Never choose `answer`: in a batch's lines it is the right one, and would always score."""
    present = {name for line in responses for name in line.fields}
    if field is not None:
        found = [field] if field in present else []
    else:
        found = (
            ["response"] if "response" in present else [n for n in _OTHER_FIELDS if n in present]
        )
    if len(found) > 1:
        raise OptionError(
            f"both {found[0]!r} and {found[1]!r} could hold the responses: choose one with `field`"
        )
    if not found:
        wanted = checks.format_value(field or "response")
        raise OptionError(
            f"{responses[0].place} has no field {wanted}, nor does any other line: "
            "use `field` to name the one that holds the model's answers"
        )
    return found[0]


def match_own_lines(lines: list[Line], field: str, by: Sequence[str], samples: int) -> list[Task]:
    """Each line holds a question and a response to it."""
    tasks: dict[str, Task] = {}
    for line in lines:
        key = _make_key(line.fields.get(name) for name in (*_IDENTITY, *by))
        _add_answers(tasks.setdefault(key, Task(line, {}, [])), line, field, samples)
    return [*tasks.values()]


def match_by_index(
    questions: list[Line], responses: list[Line], field: str, by: Sequence[str], samples: int
) -> list[Task]:
    """Every run, such as each model's, is held to all of the questions."""
    indexed = _index_questions(questions)
    names = [n for n in by if n != SIZE and not any(n in line.fields for line in questions)]
    runs: dict[str, dict[int, Task]] = {}
    for line in responses:
        run, index = {name: line.fields.get(name) for name in names}, _find_index(line, indexed)
        if (key := _make_key(run.values())) not in runs:
            runs[key] = {number: Task(question, run, []) for number, question in indexed.items()}
        _add_answers(runs[key][index], line, field, samples)
    return [task for tasks in runs.values() for task in tasks.values()]


def _index_questions(questions: list[Line]) -> dict[int, Line]:
    found = {}
    for number, line in enumerate(questions):
        index = line.fields.get("index", number)
        if type(index) is not int or index in found:
            raise ReadError(
                f"{line.place} has an 'index' that is not a whole number, or is a duplicate"
            )
        found[index] = line
    return found


def _find_index(response: Line, questions: dict[int, Line]) -> int:
    index = response.fields.get("index")
    if index is None:
        raise ReadError(f"{response.place} has no 'index' field to say which maze it answers")
    if type(index) is not int or index not in questions:
        number = checks.format_value(index)
        raise ReadError(f"{response.place} answers maze {number}, which is not among the questions")
    own, asked = response.fields, questions[index]
    if any(own.get(n, value) != value for n in ("exact", "maze") if (value := asked.fields.get(n))):
        raise ReadError(f"{response.place} has a different maze from {asked.place}")
    return index


def _add_answers(task: Task, line: Line, field: str, samples: int) -> None:
    value = line.fields.get(field)
    is_many = samples > 1 and isinstance(value, list) and not _is_chat(value)
    task.answers.extend(map(_extract_answer, value if is_many else [value]))  # type: ignore[arg-type]
    if len(task.answers) > samples:
        times = "again" if samples == 1 else f"more than {samples} times"
        raise ReadError(
            f"{line.place} answers the same question {times}: set `samples` to the number of "
            "responses per question, or `by` to the field that identifies each run"
        )


def _extract_answer(value: Any) -> Any:
    if _is_chat(value):
        value = value[-1]
    if isinstance(value, dict) and "role" in value:
        value = value.get("content")
    return value if value is None or isinstance(value, str | list) else json.dumps(value)


def _is_chat(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[-1], dict)


def _make_key(values: Iterable[Any]) -> str:
    return repr([*values])
