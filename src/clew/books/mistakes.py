"""Catch the usual mistakes in a hand-written description of a book, and say how to mend each.

In TOML a key belongs to the last heading above it, so one that is added at the end of a file
lands in a chapter.
"""

from collections.abc import Collection, Mapping
from typing import Any

from clew import checks
from clew.books import chapters
from clew.books.options import BookOptions
from clew.books.wording import ENGLISH
from clew.building.options import MazeOptions
from clew.errors import OptionError
from clew.formats.options import ThemeOptions
from clew.options import FLAG, get_options
from clew.toml_files import normalize_key

_FLAGS = {
    key
    for declaration in (BookOptions, MazeOptions, ThemeOptions)
    for key, option in get_options(declaration).items()
    if option.kind == FLAG
}
_PAGES = ("copyright", "instructions")  # each takes its text, or true or false
_YES_AND_NO = ("yes", "no", "true", "false", "on", "off")


def check_top(table: object, book_keys: Collection[str], place: str) -> None:
    """Refuse a chapter's key at the top, and a key of the book below [words] or [theme]."""
    given = _normalize_table(table)
    if "introduction" in given:
        raise OptionError(f"{place}: introduction belongs in a chapter: move it below [[chapter]]")
    for key, value in _normalize_table(given.get("words")).items():
        is_word = key in ENGLISH and not isinstance(value, bool)
        if not is_word and (key in book_keys or key in chapters.SHARED_KEYS):
            raise _make_misplaced_error(key, "[words]", place)
    for key in _normalize_table(given.get("theme")):
        if key in book_keys:
            raise _make_misplaced_error(key, "[theme]", place)


def check_chapter(table: object, book_keys: Collection[str], place: str) -> None:
    for key in _normalize_table(table):
        if key in book_keys and key not in chapters.KEYS:
            raise _make_misplaced_error(key, "the first [[chapter]]", place)


def check_boolean(key: str, value: Any, place: str) -> None:
    """Check a flag in TOML's terms. The usual check would suggest Python's True and False."""
    if key in _PAGES:
        is_quoted = isinstance(value, str) and value.strip().lower() in _YES_AND_NO
        if is_quoted or not (isinstance(value, str) or value in (True, False)):
            raise OptionError(
                f"{place}: {key} must be the page's text, or true or false without quotes; "
                f"not {checks.format_value(value)}"
            )
    elif key in _FLAGS:
        take_turns = key in chapters.ROTATING_KEYS and isinstance(value, list)
        for each in value if take_turns else [value]:
            if each not in (True, False):
                raise OptionError(
                    f"{place}: {key} must be true or false, without quotes; "
                    f"not {checks.format_value(each)}"
                )


def _normalize_table(table: object) -> dict[str, Any]:
    """Normalize the keys. Anything but a table is refused later, by the code that reads it."""
    items = table.items() if isinstance(table, Mapping) else ()
    return {normalize_key(key): value for key, value in items}


def _make_misplaced_error(key: str, heading: str, place: str) -> OptionError:
    return OptionError(f"{place}: {key} is a key of the whole book: move it up, above {heading}")
