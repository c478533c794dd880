"""Check a format and its options against a maze, and run its writer in memory.

This file is compiled, since a small maze's text takes less time than a few interpreted calls.
"""

from collections.abc import Iterable
from io import BytesIO
from typing import Any, Final, final

from clew import checks
from clew.core.layout import Layout
from clew.formats import registry
from clew.formats.registry import FORMATS, load_writer
from clew.options import Values, check_options, get_options
from clew.shapes import KINDS, get_extent


@final
class Job:
    """Making one refuses a format that cannot show this kind of maze, or take these options."""

    def __init__(self, name: Any, kind: str, rule: str, options: Values) -> None:
        entry, shape = FORMATS[checks.check_choice("format", name, FORMATS)], KINDS[kind]
        if rule and "rule" not in entry.shows:
            registry.refuse_rule(name, rule)
        if not entry.can_draw(shape):
            registry.refuse(name, f"{kind} mazes", lambda other: other.can_draw(shape))
        if "solution" in options and "solution" not in get_options(entry.options):
            registry.refuse(name, "a route", lambda other: "solution" in get_options(other.options))
        writer = load_writer(name)
        given = check_options(entry.options, f"the format {name}", options)
        defaults = writer.choose_defaults(entry, shape, rule, given)
        self.settings: Final[Any] = writer.settings(**{**defaults, **given})
        self.check_size: Final = writer.check_size
        self.write: Final = writer.write
        self.kind: Final = kind
        self.is_binary: Final = entry.binary


_last_plain_jobs: Final[dict[str, Job]] = {}  # by format, with no options and no rule


def make_job(layout: Layout, name: Any, options: Values) -> Job:  # inline
    """Return the job for this maze, unless the maze is too large for it."""
    kind, rule = layout.grid.kind, layout.rule
    if options or rule is not None or not isinstance(name, str):
        job = Job(name, kind, "" if rule is None else rule.name, options)
    elif (known := _last_plain_jobs.get(name)) is not None and known.kind == kind:
        job = known
    else:
        job = _last_plain_jobs[name] = Job(name, kind, "", options)
    if job.check_size is not None:
        job.check_size(get_extent(layout), job.settings)
    return job


def render(layout: Layout, name: Any, options: Values) -> str | bytes:
    """Return the whole of a file's content, as text or as bytes."""
    job = make_job(layout, name, options)
    pieces = job.write(layout, job.settings)
    return _join_bytes(pieces) if job.is_binary else _join_lines(pieces)


def _join_lines(lines: Iterable[str]) -> str:
    """The text grows in place, where `join` would hold it twice."""
    if isinstance(lines, list) and len(lines) == 1:  # a small maze, for which the loop is costly
        only: str = lines[0]
        return only + "\n"
    text = ""
    for line in lines:
        text += line
        text += "\n"
    return text


def _join_bytes(pieces: Iterable[bytes]) -> bytes:
    whole = BytesIO()
    whole.writelines(pieces)
    return whole.getvalue()
