"""Read a book's description from TOML, a dictionary or keywords, and check it before any work."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from clew import checks, toml_files
from clew.books import ages, chapters, class_sheets, grades, mistakes, subject_keys
from clew.books.chapters import Chapter
from clew.books.options import COUNT, MAX_PUZZLES, BookOptions, PuzzleOptions, WholeBookOptions
from clew.books.settings import BookSettings
from clew.books.subjects import Subject
from clew.books.wording import Wording
from clew.errors import OptionError
from clew.options import check_options, get_options, make_settings
from clew.render.typography.choosing import split_choices

_OWN_KEYS = get_options(WholeBookOptions).keys()
_BOOK_KEYS = [*_OWN_KEYS, *chapters.SHARED_KEYS, "files", "chapter", "chapters"]
_MAKING_OPTIONS = [
    key for key in get_options(PuzzleOptions) if key not in ("theme", "seed", "caption")
]
_LISTS = ("shapes", "rule", "subject")  # these may be typed with commas
_LEVELS = ("age", "difficulty")
_FIGURES = ("mask", "picture", "text", "portrait")
_NAMES_OR_PATHS = ("picture", "reveal", "theme", "start_icon", "finish_icon")
_PATHS = ("mask", "portrait", "names", "cover_picture", *_NAMES_OR_PATHS)


class Description(NamedTuple):
    settings: BookSettings
    wording: Wording
    chapters: list[Chapter]

    @property
    def subjects(self) -> list[Subject]:
        """The chapters' subjects, each once. The first sets the look of the whole book."""
        found = (recipe.subject for chapter in self.chapters for recipe in chapter.recipes)
        return [*dict.fromkeys(filter(None, found))]

    @property
    def is_loose(self) -> bool:
        """Whether it is sheets to hand out, which nobody will bind."""
        return any(each.pupils for each in self.chapters) and not self.settings.title_page

    @property
    def subject(self) -> Subject | None:
        return next(iter(self.subjects), None)


def locate_errors(place: str) -> AbstractContextManager[None]:
    """Prefix errors with the place. Keywords and flags have none, so their errors are unchanged."""
    return toml_files.prefix_errors(place) if place else nullcontext()


def parse_description(source: Any, count: object, options: Mapping[str, Any]) -> Description:
    """A keyword overrides the same key in the description, and in each of its chapters."""
    keywords = check_options(BookOptions, "a book", options)
    given = {
        chapters.PLURALS.get(key, key): keywords[key] if key in _LISTS else value
        for key, value in options.items()
        if value is not None
    }
    if "difficulty" in given:
        grades.parse_range(given["difficulty"])  # so that a fault is not blamed on the description
    if "age" in given:
        ages.parse_ages(given["age"])
    overrides = _select_chapter_keys(given)
    place = ""
    tables: list[tuple[str, dict[str, Any]]] = []
    if isinstance(source, str | os.PathLike | Mapping):
        place = "the description" if isinstance(source, Mapping) else os.fspath(source)
        own, tables = _read_tables(source, place)
        if "words" in given and isinstance(own.get("words"), Mapping):
            given["words"] = {**own["words"], **keywords["words"]}
        given = _override(own, given)
    elif source is not None:
        given["files"] = list(checks.check_iterable("a book's contents", source, "mazes"))
        checks.check_integer("the number of mazes", len(given["files"]), 1, MAX_PUZZLES)
    if count is not None:
        if tables:
            raise OptionError(
                "`count` cannot be combined with a book that has chapters: "
                "set a count in each chapter instead"
            )
        given["count"] = COUNT.kind.check("`count`", count)

    subjects = []
    for own_place, table in tables or [(place, {})]:
        with locate_errors(own_place):
            subjects += subject_keys.load_subjects((given | table | overrides).get("subject"))
    with locate_errors(place):
        whole = {key: given.get(key) for key in _OWN_KEYS}
        if subjects:
            whole = subject_keys.supply_book_keys(subjects, whole)
        elif asked := [key for key in ("bookplate", "certificate") if whole[key]]:
            raise OptionError(f"`{asked[0]}` needs `subject`")
        if any((given | table).get("names") is not None for _, table in tables or [("", {})]):
            whole = class_sheets.supply_book_keys(whole)
        settings = make_settings(BookSettings, WholeBookOptions, "a book", whole)
        wording = Wording(settings, is_described=bool(place), is_illustrated=bool(subjects))
    shared = _select_chapter_keys(given)
    if not tables:
        tables = [
            (
                place,
                {}
                if {"files", "names"} & {*shared}
                else {"count": shared.get("count", COUNT.default)},
            )
        ]
    elif "files" in shared:
        raise OptionError(f"{place}: files belongs in a chapter: move it below [[chapter]]")
    found, register = [], class_sheets.Register(settings, wording)
    for own_place, table in tables:
        with locate_errors(own_place):
            keys = register.supply_chapter_keys(_override(_override(shared, table), overrides))
            found.append(chapters.parse_chapter(keys, wording, own_place, settings.ink))
            total = sum(len(each.recipes) for each in found)
            checks.check_integer("the number of puzzles", total, 1, MAX_PUZZLES)
            if (settings.cover_maze or 0) > total and len(found) == len(tables):
                raise OptionError(
                    f"cover_maze must be at most {total}, the number of the last puzzle"
                )
    if all(recipe.maze for chapter in found for recipe in chapter.recipes):
        for name in _MAKING_OPTIONS:
            if options.get(name) is not None:
                raise OptionError(
                    f"`{name}` applies only to new mazes, and this book has only mazes that you "
                    "supplied"
                )
    return Description(settings, wording, found)


def _override(general: dict[str, Any], special: dict[str, Any]) -> dict[str, Any]:
    """An age and a difficulty each say how hard a puzzle is, so either replaces the other.

    So do a pattern to follow and a rule that has no use for it, and a picture and an outline.
    """
    replaced = [*_LEVELS] if any(special.get(key) is not None for key in _LEVELS) else []
    if special.get("picture") is not None:
        replaced += [*_FIGURES, "solid"]
    elif any(special.get(key) is not None for key in _FIGURES):
        replaced.append("picture")
    if special.get("rule") is not None and not _has_follow(special["rule"]):
        replaced.append("follow")
    if special.get("follow") is not None and not _has_follow(general.get("rule")):
        replaced.append("rule")
    return {key: value for key, value in general.items() if key not in replaced} | special


def _has_follow(rules: object) -> bool:
    return "follow" in (rules if isinstance(rules, list | tuple) else [rules])


def _select_chapter_keys(given: Mapping[str, Any]) -> dict[str, Any]:
    """Select the keys that chapters inherit. The book's `font` is not for carving words in."""
    keys = (*chapters.SHARED_KEYS, "files")
    return {key: value for key, value in given.items() if key in keys and key != "font"}


def _read_tables(
    source: Any, place: str
) -> tuple[dict[str, Any], list[tuple[str, dict[str, Any]]]]:
    """Return the book's own keys, and for each chapter its place in messages and its keys."""
    is_file = not isinstance(source, Mapping)
    top = toml_files.read(source) if is_file else source
    mistakes.check_top(top, _OWN_KEYS, place)
    own = _parse_keys(top, _BOOK_KEYS, place, place if is_file else None)
    tables: list[Any] = []
    for key in ("chapter", "chapters"):
        listed = own.pop(key, [])
        tables += listed if isinstance(listed, list | tuple) else [listed]
    found = []
    for number, table in enumerate(tables, 1):
        at = f"{place}, chapter {number}"
        mistakes.check_chapter(table, _OWN_KEYS, at)
        found.append((at, _parse_keys(table, chapters.KEYS, at, place if is_file else None)))
    return own, found


def _parse_keys(table: object, known: list[str], place: str, file: str | None) -> dict[str, Any]:
    folder = os.path.dirname(file or "")
    found: dict[str, Any] = {}
    for key, value in toml_files.check_keys(table, [*known, *chapters.PLURALS], place).items():
        if key in (*_LISTS, "rules", "subjects") and isinstance(value, str):
            value = [part.strip() for part in value.split(",")]
        if (key := chapters.PLURALS.get(key, key)) in found:
            raise OptionError(f"{place}: {key} is given twice")
        if file:
            mistakes.check_boolean(key, value, place)
        is_typed_out = key == "names" and isinstance(value, list)
        if folder and not is_typed_out and (key in (*_PATHS, "files") or key.endswith("font")):
            value = (
                [_resolve_path(folder, each, key) for each in value]
                if isinstance(value, list)
                else _resolve_path(folder, value, key)
            )
        found[key] = value
    return found


def _resolve_path(folder: str, value: Any, key: str) -> Any:
    """Make a path relative to the description's folder. Names of icons and themes have no dot."""
    if not isinstance(value, str) or value.lower().startswith(("icon:", "text:")):
        return value
    if key.endswith("font"):
        return ",".join(split_choices(value, folder))
    path = os.path.join(folder, value)
    is_a_name = key in _NAMES_OR_PATHS and "." not in value
    return value if is_a_name or (key == "reveal" and not os.path.exists(path)) else path
