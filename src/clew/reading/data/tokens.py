"""Read maze-dataset's tokens. The largest row and column that they name give the size."""

import re
from functools import partial
from typing import Any

from clew import checks
from clew.errors import OptionError, ReadError
from clew.reading.result import BOTH_ENDS, Claim, Finding, Reading, make_plain_finding
from clew.reading.source import Source

_OPENING = "<ADJLIST_START>"
_POSITION = r"\(\d{1,7},\d{1,7}\)"
_EDGES = re.compile(rf"(?:{_POSITION}<-->{_POSITION}(?:;|$))*+")
_DIGITS_ALONE = str.maketrans(dict.fromkeys("(),<->;", " "))


def find(source: Source) -> list[Finding]:
    if "_" not in source.text or _OPENING not in (text := source.text.upper()):
        return []
    return [make_plain_finding(partial(_make_claim, part)) for part in text.split(_OPENING)[1:]]


def _make_claim(text: str) -> Claim:
    import numpy as np

    from clew.reading.data.graphs import read_edges

    # Some tokenizers space out a position, and a list of tokens has quotes and commas between.
    text = re.sub(r"""["'], ?["']|[\s"']""", "", text)
    listed, closing, rest = text.partition("<ADJLIST_END>")
    if not closing:
        raise ReadError("its list of passages has no <ADJLIST_END>: is it cut short?")
    if fault := listed[_EDGES.match(listed).end() :]:  # type: ignore[union-attr]
        raise ReadError(
            "a passage must be written as '(0,0) <--> (0,1) ;', not "
            f"{checks.format_value(fault[:24])}"
        )
    ends: list[tuple[int, ...]] = []
    for role in ("ORIGIN", "TARGET"):
        found = re.search(rf"<{role}_START>({_POSITION})<{role}_END>", rest)
        if not found and (ends or f"<{role}" in rest or rest.startswith("<")):
            raise ReadError(f"its {role.lower()} is missing, or not one position: is it cut short?")
        ends += [tuple(_parse_positions(found[1])[0].tolist())] if found else []
    edges = _parse_positions(listed)
    width, height = (np.vstack([edges, *ends, (0, 0)]).max(axis=0) + 1).tolist()
    try:
        layout = read_edges(width, height, edges.reshape(-1, 2, 2))
    except OptionError as error:
        raise ReadError(f"with positions written as (x, y), {error.message}") from None
    if not ends:
        return Claim(Reading(layout, "", "the corner", "the corner", BOTH_ENDS))
    return Claim(Reading(layout.with_ends_at(ends[0], (ends[1],)), "", "the origin", "the target"))


def _parse_positions(text: str) -> Any:
    import numpy as np

    return np.array(text.translate(_DIGITS_ALONE).split(), np.int64).reshape(-1, 2)[:, ::-1]
