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
    """`ratios` maps a job to its fastest peer, and how many times as fast clew is."""
    from matplotlib.figure import Figure

    jobs = sorted(ratios, key=lambda job: ratios[job][1])
    figure = Figure(figsize=(8, 0.9 + 0.27 * len(jobs)), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(
        jobs, [ratios[job][1] - 1 for job in jobs], left=1, color="#5561c9", height=0.7
    )
    axes.bar_label(
        bars, [f"{ratios[job][1]:.1f}x {ratios[job][0]}" for job in jobs], padding=4, size=9
    )
    axes.set(
        xscale="log",
        xlim=(1, 2.6 * ratios[jobs[-1]][1]),
        xlabel="times as fast as the fastest peer",
    )
    axes.set_xticks([1, 2, 5, 10, 20, 50], ["1", "2", "5", "10", "20", "50"])
    axes.margins(y=0.01)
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
