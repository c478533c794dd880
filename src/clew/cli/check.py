"""`clew check` judges one answer to a maze, or scores a model's answers to many."""

import json
import os
import re
from typing import Any

import click

import clew
from clew import files
from clew.cli import mazes, options, reports
from clew.cli.flags import PATH, Command, Flag, pop_given
from clew.cli.messages import say
from clew.datasets.options import MOST_SAMPLES
from clew.errors import OptionError, ReadError
from clew.options import FILE, FLAG, Option, accept_integer, accept_text

_HEADING = "Checking"
_ROW_FIRST = Flag(
    "row_first", Option("Read positions in answers as row,column, not x,y.", FLAG), _HEADING
)
_SCORING = [
    Flag(name, option, "Scoring many answers")
    for name, option in {
        "field": Option(
            "The JSON field that holds the model's answer.", accept_text("NAME"), "response"
        ),
        "samples": Option(
            "The number of answers to each question, for pass@k.",
            accept_integer(1, MOST_SAMPLES),
            1,
        ),
        "by": Option(
            "Group the totals by these fields, such as steps. Separate several fields with commas.",
            accept_text("NAMES"),
            "size",
        ),
        "details": Option(
            "Write each answer's verdict to this .jsonl file.",
            FILE,
            without="only the totals are printed",
        ),
    }.items()
]
_READING = [*options.ENDS, *options.READING, *options.READ_RULE]


@click.command(
    "check",
    cls=Command,
    params=[_ROW_FIRST, options.make_json_flag(_HEADING), *_SCORING, *_READING],
    common=("row_first", "as_json", "field", "samples", "by", "details"),
)
@click.argument("file", type=PATH, metavar="MAZE")
@click.argument("answer", type=PATH, required=False)
def command(
    file: str,
    answer: str | None,
    row_first: bool | None,
    as_json: bool | None,
    **values: Any,
) -> None:
    """Check an answer to a maze, or score a model's answers to many.

    ANSWER is the route itself, or a file that contains it. The exit code is 1 if a single answer is
    not valid. To score many answers, give a folder from 'clew batch' or a .jsonl file as MAZE, and
    a .jsonl file of responses as ANSWER.

    \b
    Examples:
      clew check maze.txt "right right down"
      clew check maze.png answer.txt
      clew check questions responses.jsonl --details verdicts.jsonl
      clew check questions responses.jsonl --samples 8 --by steps
      clew check grid.txt RDLU --rule jumps
    """
    scoring = pop_given(values, _SCORING) | {"row_first": bool(row_first)}
    if _is_json_lines(file) or os.path.isdir(file):
        for name in pop_given(values, _READING):
            raise OptionError(f"`{name}` is for one maze, so it cannot be used with JSON lines")
        if answer is not None and answer != "-" and not _is_json_lines(answer):
            raise OptionError(
                "to score a folder or a .jsonl file of mazes, give the answers in a .jsonl file"
            )
        _score_answers(file, answer, scoring, as_json)
        return
    if answer is None:
        raise click.UsageError("give an ANSWER after the maze, such as 'right right down'")
    for name in () if _is_json_lines(answer) else sorted(scoring.keys() - {"row_first"}):
        raise OptionError(f"`{name}` requires answers in a .jsonl file")
    text = None if _is_json_lines(answer) else _read_answer(answer)
    maze, facts = mazes.load_maze(file, values)
    if maze.is_free_form:
        raise OptionError(
            "this picture is a free-form maze with no cells, so an answer's steps cannot be checked"
        )
    reports.report_facts(facts)
    if text is None:
        _score_answers(maze, answer, scoring, as_json)
        return
    verdict = clew.check(maze, text, bool(row_first))
    print(json.dumps(verdict._asdict()) if as_json else verdict, flush=True)
    if not verdict:
        raise click.exceptions.Exit(1)


def _is_json_lines(path: str) -> bool:
    return path.lower().endswith(".jsonl")


def _read_answer(answer: str) -> str:
    from clew.reading.source import Source

    looks_like_a_file = re.fullmatch(r"[\w./\\-]+\.(txt|json|md)", answer, re.IGNORECASE)
    if answer != "-" and not os.path.exists(answer) and not looks_like_a_file:
        return answer
    try:
        return Source(files.read(answer)).text
    except ReadError as error:
        raise ReadError(f"cannot read {answer}: {error.message}") from None


def _score_answers(
    questions: clew.Maze | str, responses: str | None, given: dict[str, Any], as_json: bool | None
) -> None:
    from clew.cli import scores

    if details := given.pop("details", None):
        files.check_destination(details)
    by = [name.strip() for name in given.pop("by", "size").split(",")]
    found = clew.check_batch(questions, responses, by=by, **given)
    if details:
        scores.write_details(found, details)
    scores.print_scores(found, by, as_json)
    if responses is None and not as_json:
        say(
            "only the questions in this file were scored; to count missing answers too, run: "
            "clew check QUESTIONS RESPONSES"
        )
