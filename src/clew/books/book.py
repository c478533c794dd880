"""Make a printable book of graded mazes: choose its puzzles, draw its pages, and write the PDFs."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from functools import partial
from itertools import count as counting
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from clew import checks, files, progress
from clew.api.maze import Maze
from clew.books import grades, name_rows, printing, turning
from clew.books.chapters import Chapter
from clew.books.description import Description, locate_errors, parse_description
from clew.books.divisions import MOST_PARTS, divide_chapter
from clew.books.options import BookOptions
from clew.books.pages import Printer
from clew.books.pagination import FilledChapters, Leaf, paginate
from clew.books.printing import PageFormat
from clew.books.puzzles import Chooser, Entry, Puzzle
from clew.books.scenes import Composer
from clew.core.rng import derive_seed
from clew.errors import OptionError
from clew.formats.stored_mazes import make_record
from clew.render.colors import WHITE
from clew.render.fonts import Font
from clew.render.pages.box import Box
from clew.render.pages.document import Document, Page

if TYPE_CHECKING:
    from concurrent.futures import Executor

_FRONT_PAGES = 10  # at most


class Book(NamedTuple):
    puzzles: list[Puzzle]
    page_count: int
    stock: str  # the ink and paper that the cover's spine is worked out for, in words
    names: list[str]  # on the sheets for a class


def save_book(
    path: files.PathLike,
    source: int | files.PathLike | Mapping[str, Any] | Iterable[Maze] | None = None,
    *,
    count: int | None = None,
    cover: files.PathLike | None = None,
    **options: Unpack[BookOptions],
) -> list[Puzzle]:
    """Write a book of mazes with their answers, as a PDF that is ready to print.

    Args:
        path: The PDF file to write.
        source: The number of puzzles (by default 50), a list of your own mazes, or a description of
            the book as a TOML file or a dict.
        count: The number of puzzles, as a keyword.
        cover: A second PDF file to write, for the cover.
        **options: The title, the paper, the difficulty and so on. docs/books.md explains each
            option. They override the same settings anywhere in the description.

    Returns:
        The list of the puzzles in the book's order. Each has a `maze`, its score as `difficulty`,
            and its `grade`.

    >>> puzzles = clew.save_book("book.pdf", 24, title="Rainy Day Mazes", seed=1)
    >>> [puzzle.grade for puzzle in puzzles[::10]]
    ['easy', 'medium', 'hard']
    """
    return write_book(path, source, count, cover, options).puzzles


@files.protect_inputs()
def write_book(
    path: files.PathLike,
    source: Any,
    count: object,
    cover: files.PathLike | None,
    options: Mapping[str, Any],
    executor: "Executor | None" = None,
) -> Book:
    """Do the work of `save_book`, and return the facts that the command and the studio report."""
    for each in (path,) if cover is None else (path, cover):
        files.check_destination(each)
    if cover is not None and os.path.realpath(cover) == os.path.realpath(path):
        raise OptionError("the `cover` and the book must be different files")
    if hasattr(source, "__index__") and not hasattr(source, "__iter__"):
        source, count = None, source
    book = parse_description(source, count, options)
    seed = checks.resolve_seed(book.settings.seed)
    picture = None
    if cover is not None and book.settings.cover_picture:  # a fault shows before the slow part
        from clew.books.covers.own_picture import load_own_picture

        picture = load_own_picture(book.settings.cover_picture, book.settings.paper)
    printer = _make_printer(book, seed, Composer(executor))
    filled = _fill_chapters(book, printer, seed)
    entries = [entry for _, own in filled for entry in own]

    leaves: list[Leaf] = []
    size = PageFormat.from_settings(book.settings, 0)
    while not leaves or size.inner < PageFormat.from_settings(book.settings, len(leaves)).inner:
        size = PageFormat.from_settings(
            book.settings, len(leaves)
        )  # a wider gutter may take more answer pages
        leaves = paginate(book, filled, printer, size.get_content_box(1))
    stock = printing.choose_stock(book.settings, len(leaves))
    written = {path: _draw_pages(book, leaves, size, printer)}
    if cover is not None:
        from clew.books.covers.drawing import draw_cover

        written[cover] = draw_cover(book, entries, len(leaves), stock, seed, picture)
    with ExitStack() as stack:
        for name, data in written.items():
            stack.enter_context(files.write_atomically(name)).write(data)
    faults = "; ".join(printing.find_faults(book.settings, stock, len(leaves)))
    if faults and (cover or not book.is_loose):
        warnings.warn(
            "the book is made, and you can print it yourself, but Amazon KDP would refuse it: "
            f"{faults}",
            stacklevel=4,
        )
    puzzles = [entry.puzzle for entry in entries]
    names = [entry.name for entry in entries if entry.name]
    return Book(puzzles, len(leaves), printing.describe_stock(book.settings, stock), names)


def _make_printer(book: Description, seed: int, composer: Composer) -> Printer:
    if book.subject is None:
        return Printer(book.wording, book.settings.ink == "black", seed, composer)
    from clew.books.illustrated.pages import IllustratedPrinter

    return IllustratedPrinter(book, seed, composer)


def _fill_chapters(book: Description, printer: Printer, seed: int) -> FilledChapters:
    """Choose each chapter's puzzles, leaving room for the widest gutter that the book may need."""
    total = sum(len(chapter.recipes) for chapter in book.chapters)
    sheets = sum(ceil(len(each.recipes) / each.per_page) + 2 for each in book.chapters)
    sheets += MOST_PARTS * len(book.subjects)
    most = _FRONT_PAGES + sheets * (1 + book.settings.blank_backs) + total
    area = printer.measure_page(PageFormat.from_settings(book.settings, most).get_content_box(1))
    if min(area.width, area.height) < 100:
        raise OptionError("the margins and the gutter leave too little room on the page")
    measure_box = partial(_measure_maze_box, printer=printer, area=area, font=book.wording.regular)
    chooser, filled, done = Chooser(derive_seed(seed, index) for index in counting()), [], 0
    for chapter in book.chapters:
        with locate_errors(chapter.place):
            chapter = chapter._replace(is_turned=turning.is_worth_turning(chapter, area))
            chapter = _reduce_per_page(chapter, measure_box, chooser)
            entries = []
            for entry in chooser.choose_entries(chapter, measure_box(chapter)):
                entries.append(entry)
                printer.start_scenes(entry, book.settings.answers)
                progress.report("choosing puzzles", done + len(entries), total)
        # Outlines, captions, ages, subjects and the author's own mazes keep their given order.
        if not any(
            each.maze or each.caption or each.outline or each.spec.age or each.subject
            for each in chapter.recipes
        ):
            entries.sort(
                key=lambda each: (grades.rank_grade(each.puzzle.grade), each.puzzle.difficulty)
            )
        entries[: len(chapter.pupils)] = map(Entry.give_to, entries, chapter.pupils)
        filled += divide_chapter(book, chapter, entries)
        done += len(entries)
    return filled


def _reduce_per_page(
    chapter: Chapter, measure_box: Callable[[Chapter], Box], chooser: Chooser
) -> Chapter:
    """Put fewer puzzles on each page, if the chapter's named grade needs the room."""
    asked, wanted = chapter.per_page, chapter.difficulty
    if wanted and grades.is_named(wanted):
        while (
            chapter.per_page > 1
            and chooser.estimate_top_score(chapter, measure_box(chapter)) < wanted.least_high
        ):
            chapter = chapter._replace(per_page=chapter.per_page - 1)
    if chapter.per_page < asked:
        warnings.warn(
            f"these puzzles are too large to fit {asked} on a page, so each page has "
            f"{chapter.per_page}",
            stacklevel=6,
        )
    return chapter


def _measure_maze_box(chapter: Chapter, printer: Printer, area: Box, font: Font) -> Box:
    """Return the least room that any of the chapter's mazes has."""
    area = turning.turn_area(area) if chapter.is_turned else area
    slot = printer.arrange_puzzles(area, chapter.per_page)[0]
    if printer.needs_name_row(bool(chapter.pupils)):
        slot = name_rows.leave_row(slot)[1]
    has_caption = any(each.caption for each in chapter.recipes)
    sentences = {each.sentence for each in chapter.recipes}
    boxes = (slot.get_puzzle_box(has_caption, each, font) for each in sentences)
    return min(boxes, key=lambda box: box.height)


def _draw_pages(book: Description, leaves: list[Leaf], size: PageFormat, printer: Printer) -> bytes:
    document = Document(book.wording.title, book.wording.author)
    for number, leaf in enumerate(leaves, 1):
        page = Page(
            document, size.width + size.bleed, size.height + 2 * size.bleed, printing.THINNEST_LINE
        )
        page.trim = size.get_trim_box(number) if size.bleed else None
        if leaf.ground != WHITE:
            page.fill_box(page.box, leaf.ground)
        area = size.get_content_box(number)
        if leaf.is_numbered:
            printer.draw_frame(page, area, number, leaf.entries)
        if leaf.draw:
            leaf.draw(page, printer.measure_page(area) if leaf.is_numbered else area)
        if leaf.is_numbered:
            printer.draw_page_number(page, area, number, leaf.ground)
        document.add_page(page)
        progress.report("setting pages", number, len(leaves))
    return document.to_bytes(make_record(document.drawings))
