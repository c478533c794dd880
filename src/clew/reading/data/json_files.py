"""Find mazes in clew's JSON or another program's, even under a title or in a code fence."""

import json
import re
from typing import Any

from clew.core.serialization import NAME
from clew.errors import ReadError
from clew.reading.result import Claim, Finding, Reading, make_plain_finding
from clew.reading.source import Source

_OPENING = re.compile(rb'\s*(\[\s*){0,3}\{\s*("|\}|\Z)|\s*\[\s*"[^"]{2,}"\s*,\s*"')
_FIRST_LINES = 20


def find(source: Source) -> list[Finding]:
    heads = [line[:200] for _, line in source.rows[: _FIRST_LINES + 2]]
    for index, (number, _) in enumerate(source.rows[:_FIRST_LINES]):
        if _OPENING.match(b"".join(heads[index : index + 3])):
            values = _parse_values("\n".join(source.text.splitlines()[number - 1 :]))
            return [finding for value in values for finding in _find_mazes(value)]
    return []


def _parse_values(text: str) -> list[Any]:
    values, opening = [], re.compile(r"^[ \t]*(?=[\[{])", re.MULTILINE)
    found = opening.search(text)
    while found:
        try:
            value, end = json.JSONDecoder().raw_decode(text, found.end())
        except RecursionError:
            raise ReadError("the JSON is nested too deeply to be a maze") from None
        except ValueError as error:
            raise ReadError(f"the JSON is broken or cut short: {error}") from None
        values.append(value)
        found = opening.search(text, end)
    return values


def _find_mazes(value: Any) -> list[Finding]:
    if isinstance(value, dict) and value.get("format") == NAME:
        from clew.reading.data import clew_json

        return [make_plain_finding(lambda: Claim(Reading(clew_json.read(value))))]
    from clew.reading.data import json_grids

    if found := json_grids.find_grids(value):
        return found
    raise ReadError("this JSON is not a maze: it holds no grid of walls and passages")
