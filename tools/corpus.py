"""Check `clew solve` against a folder of mazes with an answers.tsv: file, options, steps."""

import csv
import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def failure(folder, row):
    arguments = ["solve", folder / row["file"], "--json", *shlex.split(row["options"])]
    result = subprocess.run(
        [sys.executable, "-m", "clew", *arguments], capture_output=True, text=True
    )
    found = json.loads(result.stdout)["steps"] if result.stdout else result.stderr.strip()
    expected = (None, 1) if row["steps"] == "none" else (int(row["steps"]), 0)
    if (found, result.returncode) != expected:
        return f"{row['file']}: expected {row['steps']}, got {found}"
    return None


def main(folder):
    rows = list(csv.DictReader((folder / "answers.tsv").read_text().splitlines(), delimiter="\t"))
    with ThreadPoolExecutor(4) as pool:
        failures = [line for line in pool.map(lambda row: failure(folder, row), rows) if line]
    print(
        *failures, f"corpus: {len(rows) - len(failures)} passed, {len(failures)} failed", sep="\n"
    )
    return bool(failures) or not rows


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
