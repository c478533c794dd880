"""Print rows of figures as an aligned table or as JSON."""

import json
from typing import Any

from clew.cli.messages import progress_bar


def print_table(rows: list[dict[str, Any]], as_json: bool | None) -> None:
    """Print the rows. A column whose name ends in `share` is shown as percentages."""
    progress_bar.end()
    if as_json:
        print(json.dumps(rows))
        return
    columns = []
    for name, first in rows[0].items():
        heading = name.removesuffix("_share").replace("_", " ").capitalize()
        cells = [heading, *(_format_cell(row[name], name.endswith("share")) for row in rows)]
        align = str.ljust if isinstance(first, str) else str.rjust
        columns.append([align(cell, max(map(len, cells))) for cell in cells])
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())


def _format_cell(value: object, is_share: bool) -> str:
    if isinstance(value, str):
        return value if value.isprintable() else repr(value)
    if value is None or isinstance(value, bool):
        return {None: "-", True: "yes", False: "no"}[value]
    return format(value, ".1%" if is_share else ",.1f" if isinstance(value, float) else ",")
