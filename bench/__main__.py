"""python -m bench [--publish] [SECTION ...]"""

import argparse
import statistics
import tempfile
from pathlib import Path

from bench import features, games, report, studio
from bench.jobs import JOBS, SIDES, clew_ms
from bench.peers import all_peers
from bench.report import shown, table

FEATURES = {
    "calls": features.calls,
    "solving": features.solving,
    "shapes": features.shapes,
    "art": features.art,
    "research": features.research,
    "terminal": games.terminal,
    "windows": games.windows,
    "studio": studio.studio,
}
SECTIONS = ["jobs", "growth", *FEATURES]


def jobs(folder, publish):
    largest = {}

    def rows():
        for job in JOBS:
            row = [f"`{job}`"]
            for side in SIDES:
                ours = clew_ms(job, side, folder)
                theirs = all_peers(job, side, folder) if ours else {}
                row += [
                    shown(ours),
                    ", ".join(f"{name} {shown(ms)}" for name, ms in theirs.items()),
                ]
                theirs.pop("knossos command", None)
                is_mixed = "-random" in job  # knossos takes seconds, which would flatter the mean
                if theirs and not is_mixed and (side == SIDES[-1] or job == "save:png"):
                    largest[job] = (ours, *min(theirs.items(), key=lambda peer: peer[1]))
            yield row

    heading = ["Job", *(name for side in SIDES for name in (f"clew, {side}", f"Peers, {side}"))]
    everything = table(heading, rows())
    ratios = {job: (peer, ms / ours) for job, (ours, peer, ms) in largest.items()}
    mean = statistics.geometric_mean(ratio for _, ratio in ratios.values())
    least = min(ratio for _, ratio in ratios.values())
    summary = f"Geometric mean of {len(ratios)} jobs: {mean:.1f}x. Least: {least:.1f}x."
    print(
        "",
        *(f"{job}: {ratio:.2f}x {peer}" for job, (peer, ratio) in ratios.items()),
        summary,
        sep="\n",
    )
    if publish:
        report.chart(ratios)
    return {"jobs": everything, "summary": summary}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}")
    parser.add_argument(
        "--publish", action="store_true", help="rewrite docs/speed.md and its chart"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {unknown.pop()}")
    results = {"hardware": report.hardware()}
    print(results["hardware"])
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.sections or SECTIONS:
            if name == "jobs":
                results |= jobs(Path(folder), arguments.publish)
            elif name == "growth":
                heading = [
                    "Generator",
                    "300 x 300",
                    "37 x 1,901",
                    "3000 x 3000",
                    "Large over small",
                ]
                results[name] = table(heading, features.growth())
            else:
                results[name] = table(["What", "Measured", "Target"], FEATURES[name](Path(folder)))
    if arguments.publish:
        report.publish(results)


main()
