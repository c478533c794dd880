"""python -m bench [--publish] [SECTION ...]"""

import argparse
import statistics
import tempfile
from pathlib import Path

from bench import commands, features, games, making, report, research, routes, studio
from bench.jobs import JOBS, SIDES, clew_ms
from bench.peers import FROM_PIP, all_peers
from bench.report import shown, table

_PLAIN = ["What", "Measured"]
TABLES = {  # each one's heading, and its rows for a scratch folder
    "growth": (features.GROWTH, lambda _: features.growth()),
    "routes": (routes.HEADING, lambda _: routes.routes()),
    "queries": (_PLAIN, routes.queries),
    "commands": (commands.HEADING, commands.commands),
    "memory": (["What", "Peak memory"], commands.memory),
    "logic": (making.LOGIC_HEADING, making.logic),
    **{
        rows.__name__: (making.HEADING, rows)
        for rows in (making.design, making.art, making.worlds, making.books)
    },
    **{
        rows.__name__: (_PLAIN, rows)
        for rows in (
            *(features.calls, features.solving, features.shapes, research.research),
            *(games.terminal, games.windows, studio.studio),
        )
    },
}
SECTIONS = ["jobs", *TABLES]


def jobs(folder, publish):
    times = {}  # for a job and a side: clew's, and each peer's

    def rows():
        for job in JOBS:
            row = [f"`{job}`"]
            for side in SIDES:
                ours = clew_ms(job, side, folder)
                theirs = all_peers(job, side) if ours else {}
                listed = (
                    f"{name} {shown(theirs[name])}" for name in sorted(theirs, key=theirs.get)
                )
                row += [shown(ours), ", ".join(listed)]
                if "-random" not in job:  # knossos is so slow at these that they would flatter
                    times[job, side] = ours, theirs
            yield row

    heading = ["Job", *(name for side in SIDES for name in (f"clew, {side}", f"Peers, {side}"))]
    everything = table(heading, rows())
    groups = {"all": _ratios(times, None), "from pip": _ratios(times, FROM_PIP)}
    if groups["all"] == groups["from pip"]:
        del groups["all"]
    heading = [
        "Peers",
        "Cells",
        "Jobs",
        "Geometric mean",
        "Lowest ratio",
        "Slower at",
    ]
    summary = table(
        heading, (_summed(name, own, side) for name, own in groups.items() for side in SIDES)
    )
    if publish:
        report.chart(_ratios(times, None))
    return {"jobs": everything, "summary": summary}


def _ratios(times, among):
    """How many times as fast as the fastest peer clew is."""
    found = {}
    for key, (ours, theirs) in times.items():
        if rivals := [ms for name, ms in theirs.items() if among is None or name in among]:
            found[key] = min(rivals) / ours
    return found


def _summed(name, ratios, side):
    own = {job: ratio for (job, size), ratio in ratios.items() if size == side}
    mean, weakest = statistics.geometric_mean(own.values()), min(own, key=own.get)
    lost = ", ".join(f"`{job}`" for job, ratio in own.items() if ratio < 1) or "none"
    return (
        name,
        f"{side} x {side}",
        f"{len(own)}",
        f"{mean:.1f}x",
        f"{own[weakest]:.2f}x, `{weakest}`",
        lost,
    )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}")
    parser.add_argument(
        "--publish", action="store_true", help="rewrite docs/speed.md and its chart"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {unknown.pop()}")
    print(hardware := report.hardware())
    for name in arguments.sections or SECTIONS:
        with tempfile.TemporaryDirectory() as folder:
            if name == "jobs":
                results = jobs(Path(folder), arguments.publish)
            else:
                heading, rows = TABLES[name]
                results = {name: table(heading, rows(Path(folder)))}
        if arguments.publish:
            report.publish(results | {"hardware": hardware})


main()
