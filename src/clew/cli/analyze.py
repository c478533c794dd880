"""`clew analyze` prints a maze's statistics, or compares algorithms or solvers."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

import click

import clew
from clew import checks, progress
from clew.api import comparing
from clew.api.options import Solver
from clew.building import Builder, make_builder
from clew.cli import mazes, options, reports, tables
from clew.cli.flags import PATH, Command, Flag, Values
from clew.cli.messages import progress_bar
from clew.core.rng import derive_seed
from clew.errors import OptionError
from clew.generators import ALGORITHMS, DEFAULT_ALGORITHM
from clew.options import Option, accept_integer
from clew.solvers import SOLVERS
from clew.user_functions import get_name

_HEADING = "Comparing"
_USUAL_COUNT = 100
_COUNT = Option(
    "Generate this many mazes and show the averages.",
    accept_integer(1, 10**7),
    without=f"one maze, or {_USUAL_COUNT} with --solver or with -A all",
)
_OWN = [
    Flag("count", _COUNT, _HEADING),
    options.make_solver_flag(
        _HEADING, "Measure a solver, or compare them all with 'all'.", "no solver is measured"
    ),
]

Groups = dict[str, Iterable[clew.Maze]]


@click.command(
    "analyze",
    cls=Command,
    params=[
        options.make_json_flag("Output"),
        *_OWN,
        *options.NEW_MAZE,
        *options.ENDS,
        *options.READING,
    ],
    common=("as_json", "count", "solver", "algorithm", "width", "height", "shape", "seed"),
)
@click.argument("files", type=PATH, nargs=-1)
def command(
    files: tuple[str, ...],
    as_json: bool | None,
    count: int | None,
    solver: Solver | None,
    **values: Any,
) -> None:
    """Show a maze's statistics and difficulty, or compare many mazes.

    Without FILES, it generates mazes as 'clew generate' does. Use -A all to compare all the
    generation algorithms.

    \b
    Examples:
      clew analyze maze.txt
      clew analyze --count 500 -A all
      clew analyze --solver all --braid 0.5
      clew analyze grid.txt --rule jumps
      clew analyze -A my_file.py:carve -W 100 -H 100 --json
    """
    is_comparing = count is not None or solver is not None or values["algorithm"] == "all"
    if files and count is not None:
        raise OptionError("`count` is for generating new mazes, so it cannot be used with a file")
    if not files and not is_comparing and all(value is None for value in values.values()):
        raise click.UsageError("name a FILE to analyze, or give options that generate a maze")
    if files and solver is None and len(files) > 1:
        found = (clew.analyze(mazes.load_maze(file, dict(values))[0]) for file in files)
        rows = [{"file": file, **each._asdict()} for file, each in zip(files, found, strict=True)]
        tables.print_table(rows if as_json else [_shorten_row(row) for row in rows], as_json)
    elif files and solver is not None:
        loaded = (mazes.load_maze(file, dict(values))[0].to_cells() for file in files)
        tables.print_table(_compare_groups({"": loaded}, solver), as_json)
    elif files:
        _print_analysis(*mazes.load_maze(files[0], values), as_json)
    elif is_comparing:
        wanted = mazes.pop_maze_options(values)
        seed = checks.resolve_seed(wanted.get("seed"))
        count = _COUNT.kind.check("`count`", _USUAL_COUNT if count is None else count)
        tables.print_table(
            _compare_groups(_generate_groups(dict(wanted), seed, count), solver), as_json
        )
        mazes.report_seed(seed, wanted)
    else:
        _print_analysis(mazes.generate_maze(values), None, as_json)


def _shorten_row(row: dict[str, Any]) -> dict[str, Any]:
    kept = ("file", "cells", "dead_ends", "junctions", "loops", "regions")
    route = {
        "route": row["route_length"],
        "forks": row["forks"],
        "difficulty": row["difficulty"],
        "grade": row["grade"] or "-",
    }
    return {name: row[name] for name in kept} | route


def _generate_groups(wanted: Values, seed: int, count: int) -> Groups:
    """Return lazily made mazes by algorithm. `all` means each one that can make such mazes."""
    chosen = wanted.pop("algorithm", None)
    wanted.pop("seed", None)

    def generate_series(builder: Builder) -> Iterator[clew.Maze]:
        for index in range(count):
            progress.report(get_name(builder.spec.algorithm), index, count)
            yield clew.Maze(builder.build(derive_seed(seed, index)))

    groups: Groups = {}
    faults = []
    for algorithm in ALGORITHMS if chosen == "all" else [chosen]:
        try:
            name = get_name(
                algorithm
                or (
                    "designed"
                    if make_builder(**wanted).spec.is_logic or "difficulty" in wanted
                    else DEFAULT_ALGORITHM
                )
            )
            groups[name] = generate_series(make_builder(algorithm=algorithm, **wanted))
        except OptionError as fault:
            faults.append(fault)
    if not groups:
        raise faults[0]
    return groups


def _compare_groups(groups: Groups, solver: Solver | None) -> list[dict[str, Any]]:
    if solver is None:
        return [
            {"algorithm": name, **comparing.summarise_mazes(made)} for name, made in groups.items()
        ]
    solvers: list[Solver] = [*SOLVERS] if solver == "all" else [solver]
    return [
        ({"algorithm": name} if len(groups) > 1 else {}) | row
        for name, made in groups.items()
        for row in comparing.compare_solvers(made, solvers)
    ]


def _print_analysis(maze: clew.Maze, facts: dict[str, Any] | None, as_json: bool | None) -> None:
    found = clew.analyze(maze)
    progress_bar.end()
    reports.report_facts(facts)
    if as_json:
        print(json.dumps(found._asdict() | ({"read": facts} if facts else {})))
        return
    rows = {
        "Cells": f"{found.cells:,}",
        "Dead ends": f"{found.dead_ends:,} ({found.dead_ends / found.cells:.1%})",
        "Junctions": f"{found.junctions:,}",
        "Loops": f"{found.loops:,}",
        "Regions": f"{found.regions:,}",
        "Perfect": "yes" if found.perfect else "no",
        "Route length": "no route" if found.route_length is None else f"{found.route_length:,}",
    }
    if found.route_length is not None:
        rows |= {"Decisions": f"{found.decisions:,}", "Real forks": f"{found.forks:,}"}
        if found.minutes is not None:
            rows["Real forks"] += f" ({found.tempting:,} tempting)"
            rows |= {"Turns": f"{found.turns:,}", "Time by eye": _format_minutes(found.minutes)}
        rows["Difficulty"] = f"{found.difficulty} ({found.grade})"
    for name, value in rows.items():
        print(f"{name:14}{value}")


def _format_minutes(minutes: float) -> str:
    count, unit = (round(minutes), "minute") if minutes >= 2 else (round(60 * minutes), "second")
    return f"about {checks.format_count(count, unit)} (a model's estimate, not tried on people)"
