"""Parse lengths and paper sizes, such as 15mm and A4, into points."""

import re
from typing import NamedTuple

from clew import checks
from clew.errors import OptionError
from clew.options import Kind

POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, "pt": 1.0}
PAPERS = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
}
_NUMBER = r"(\d+\.?\d*|\.\d+)"
_UNIT = "(mm|cm|in|pt)"
_LONGEST = 14_400  # PDF's limit for a page


class Paper(NamedTuple):
    width: float
    height: float
    may_turn: bool  # a size that was given in numbers stays as it was given


def parse_length(name: str, value: object, least: float = 0) -> float:
    found = re.fullmatch(rf"{_NUMBER} ?{_UNIT}|0", str(value).strip().lower())
    if not found:
        raise OptionError(
            f"{name} must be a length such as 15mm or 0.5in, not {checks.format_value(value)}"
        )
    points = float(found[1]) * POINTS[found[2]] if found[1] else 0
    return checks.check_number(f"{name} in points", points, least, _LONGEST)


def make_length_kind(least: float, values: str) -> Kind:
    return Kind(lambda name, value: parse_length(name, value, least), "LENGTH", values)


def parse_size(name: str, value: object) -> Paper:
    text = str(value).lower().replace(" ", "")
    found = re.fullmatch(rf"{_NUMBER}{_UNIT}?x{_NUMBER}{_UNIT}", PAPERS.get(text, text))
    if not found:
        raise OptionError(
            f"{name} must be {', '.join(PAPERS)}, or a size such as 6x9in or 148x210mm; "
            f"not {checks.format_value(value)}"
        )
    width = parse_length("the paper's width", found[1] + (found[2] or found[4]), least=72)
    height = parse_length("the paper's height", found[3] + found[4], least=72)
    return Paper(width, height, may_turn=text in PAPERS)
