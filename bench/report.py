"""Tables in Markdown, the chart, and the page that holds them."""

import os
import platform
import re
import subprocess
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def table(heading, rows):
    """Each line is printed as its row arrives."""
    lines = ["| " + " | ".join(heading) + " |", "|" + "---|" * len(heading)]
    print("", *lines, sep="\n")
    for row in rows:
        lines.append("| " + " | ".join(row) + " |")
        print(lines[-1], flush=True)
    return "\n".join(lines)


def shown(ms):
    return "" if ms is None else f"{ms:,.0f}" if ms >= 100 else f"{ms:.3g}"


def hardware():
    listing = subprocess.run("lscpu", capture_output=True, text=True, shell=True).stdout
    model = re.search(r"Model name: +(.*)", listing)
    processor = model[1] if model else platform.processor()
    system = f"{platform.system()} {platform.machine()}"
    return f"{processor}, {os.cpu_count()} cores, {system}, Python {platform.python_version()}."


def chart(ratios):
    """`ratios` says, for a job and a side, how many times as fast as the fastest peer clew is."""
    from matplotlib.figure import Figure

    sides = sorted({side for _, side in ratios})
    at_its_largest = {job: ratios[job, side] for job, side in sorted(ratios)}
    jobs = sorted(at_its_largest, key=at_its_largest.get)
    low, high = min(0.5, 0.7 * min(ratios.values())), 1.4 * max(ratios.values())
    figure = Figure(figsize=(8, 1.2 + 0.25 * len(jobs)), layout="constrained")
    axes = figure.subplots()
    axes.axvspan(low, 1, color="#fbe4df", linewidth=0)
    for side, color, marker in zip(sides, ("#e69f00", "#56b4e9", "#30389c"), "^so", strict=True):
        own = [(ratios[job, side], row) for row, job in enumerate(jobs) if (job, side) in ratios]
        axes.scatter(
            *zip(*own, strict=True), c=color, marker=marker, label=f"{side} x {side}", zorder=3
        )
    axes.set(xscale="log", xlabel="times as fast as the fastest peer; in the red, clew is slower")
    ticks = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_yticks(range(len(jobs)), jobs)
    axes.set(xlim=(low, high), ylim=(-0.7, len(jobs) - 0.3))
    axes.grid(color="#e4e6ee")
    axes.legend(loc="lower right", title="cells")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "pictures" / "speed.png", dpi=100)


def publish(sections):
    page = DOCS / "speed.md"
    text = page.read_text("utf-8")
    for name, content in sections.items():
        text = re.sub(
            f"(?s)(?<=<!-- {name} -->\n).*?(?=<!-- end -->)",
            lambda _, c=content: c + "\n",
            text,
            count=1,
        )
    page.write_text(text, "utf-8")
