"""Each command as a whole process, on a small maze and on a large one."""

import os
import shlex

from bench.timing import CLEW, peak_bytes, process_ms

HEADING = ["`clew`", "10 x 10", "1000 x 1000"]
_MAKING = [
    *(f"-O a.{name}" for name in ("txt", "json", "csv", "tmx", "svg", "pdf", "glb", "obj")),
    "-O a.dxf",
    "-O a.stl --cell-size 10",
    "-O a.png --wall-size 1 --passage-size 3",
    "-O hex.svg --shape hex",
]
_READING = ["solve a.txt --json", "solve a.png --json", "analyze a.json", "convert a.txt b.json"]


def _in(folder, words):
    return [folder / word if "." in word else word for word in shlex.split(words)]


def commands(folder):
    times = {}
    for side in (10, 1000):
        for words in (*(f"generate {each}" for each in _MAKING), *_READING):
            size = ["-W", side, "-H", side] if words.startswith("generate") else []
            ms = process_ms(CLEW, *_in(folder, words), *size, runs=5 if side == 10 else 3)
            times.setdefault(words, []).append(f"{ms:,.0f}")
    for words, own in times.items():
        yield f"`{words}`", *own


def memory(folder):
    peak = peak_bytes(CLEW, "generate", "-W", 10_000, "-H", 10_000, "-O", folder / "large.txt")
    yield "10,000 x 10,000 saved as text", f"{peak / 1e6:,.0f} MB"
    for shape, name in (
        *(("square", name) for name in ("stl", "glb", "obj")),
        ("hex", "stl"),
        *((shape, "glb") for shape in ("hex", "organic")),
    ):
        words = f"generate -W 1414 -H 1414 --shape {shape} --cell-size 10 --format {name}"
        peak = peak_bytes(CLEW, *words.split(), "-O", os.devnull)
        yield f"1,414 x 1,414 `{shape}` cells as `{name}`", f"{peak / 1e6:,.0f} MB"
