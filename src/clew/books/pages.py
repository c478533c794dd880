"""Draw each kind of page in a book. Each method takes the page and its area inside the margins."""

from collections.abc import Callable, Sequence

from clew.api.generating import generate
from clew.books import inks, name_rows, sizes
from clew.books.chapters import Chapter
from clew.books.kinds import Kind
from clew.books.puzzles import Entry
from clew.books.scenes import Composer, Look, compose_scene
from clew.books.slots import FOOTER, Slot, arrange_slots
from clew.books.wording import RuleWords, Wording
from clew.formats.stored_mazes import locate_maze
from clew.render.colors import BLACK, WHITE, Color, choose_contrasting_ink
from clew.render.metadata import Drawing
from clew.render.pages.box import Box
from clew.render.pages.document import Page
from clew.render.pages.typesetting import SMALLEST_TYPE, fit_text
from clew.render.scene.layers import Label, Layer, Scene
from clew.render.scene.worked_examples import compose_example
from clew.render.style import Style, to_greyscale
from clew.render.typography.directions import is_right_to_left

_RULE = (150, 150, 150)
CONTENTS_LINE = 26
KINDS_ON_A_PAGE, _KINDS_UNDER_AN_EXAMPLE = 4, 2
_BRIEF = 320  # characters of instructions, which take the room of one row

Draw = Callable[[Page, Box], None]


def draw_maze(
    page: Page, scene: Scene, box: Box, ground: Color = WHITE, drawing: Drawing | None = None
) -> None:
    """Draw the scene, on a panel if its background differs from the page's."""
    if scene.theme.background and scene.theme.background != ground:
        scale = min(box.width / scene.width, box.height / scene.height)
        sides, ends = (box.width - scene.width * scale) / 2, (box.height - scene.height * scale) / 2
        page.fill_box(box.inset(sides, ends, ends), scene.theme.background)
    page.draw_scene(scene, box, drawing=drawing)


def outline_labels(scene: Scene) -> Scene:
    """As outlines, letters are part of the drawing, and free of a printer's rules for type."""
    layers: list[Layer] = [
        each.to_area() if isinstance(each, Label) else each for each in scene.layers
    ]
    return scene._replace(layers=layers)


def measure_heading_height(area: Box) -> float:
    return 1.9 * _choose_heading_size(area)


def _choose_heading_size(area: Box) -> float:
    return max(min(20, area.width / 16), SMALLEST_TYPE)


class Printer:
    opens_on_the_right = True  # a chapter does, after a blank page if need be

    def __init__(self, wording: Wording, is_black: bool, seed: int, composer: Composer) -> None:
        self._composer = composer
        self._wording, self._is_black, self._seed = wording, is_black, seed
        self._regular, self._bold = wording.regular, wording.bold

    def adapt_style(self, style: Style, is_answer: bool = False, is_logic: bool = False) -> Style:
        style = to_greyscale(style) if self._is_black else style
        return inks.restyle_for_answer(style, self._is_black, is_logic) if is_answer else style

    def adapt_answer(self, entry: Entry) -> Entry:
        """Return the entry as the pages of answers show it."""
        return entry

    def start_scenes(self, entry: Entry, has_answer: bool) -> None:
        """Let a worker compose the entry's scenes before their pages are drawn."""
        answers = [self._choose_answer_look(self.adapt_answer(entry))] if has_answer else []
        self._composer.start_scenes(entry.puzzle, [self._choose_puzzle_look(entry), *answers])

    def measure_page(self, area: Box) -> Box:
        """Return the part of a numbered page's area that its frame leaves."""
        return area

    def draw_frame(self, page: Page, area: Box, number: int, entries: Sequence[Entry]) -> None:
        """Draw what stands round a numbered page, which holds those puzzles or answers."""

    def choose_ground(self, entry: Entry) -> Color:
        """Choose the colour of a puzzle's page, in a book with bleed."""
        return self.adapt_style(entry.recipe.style).theme.background or WHITE

    def arrange_puzzles(self, area: Box, count: int) -> list[Slot]:
        return arrange_slots(area, count)

    def needs_name_row(self, has_pupil: bool) -> bool:
        """Here a pupil's name takes the place of the puzzle's number."""
        return self._wording.has_name_line and not has_pupil

    def arrange_answers(self, area: Box, count: int) -> list[Slot]:
        return arrange_slots(area, count)

    def count_first_kinds(self, words: str, is_all_logic: bool) -> int:
        """Count the kinds of puzzle that fit under the instructions."""
        return (
            KINDS_ON_A_PAGE - 1 if is_all_logic and len(words) < _BRIEF else _KINDS_UNDER_AN_EXAMPLE
        )

    def list_front_pages(self) -> list[Draw]:
        """List the pages that follow the copyright page."""
        return []

    def list_last_pages(self, entries: Sequence[Entry]) -> list[Draw]:
        """List the pages that follow the answers, each on a leaf of its own."""
        return []

    def draw_title_page(self, page: Page, area: Box, entries: Sequence[Entry]) -> None:
        words, size = self._wording, min(area.width / 8, area.height / 10)
        rest = area.inset(top=0.07 * area.height)
        rest = fit_text(words.title, self._bold, size, area.width, 0.26 * area.height).draw(
            page, rest
        )
        under = words.format_subtitle([entry.level for entry in entries])
        subtitle = fit_text(under, self._regular, 0.36 * size, area.width, 0.12 * area.height)
        rest = subtitle.draw(page, rest.inset(top=0.25 * size))
        author = fit_text(words.author, self._regular, 0.42 * size, area.width, 0.1 * area.height)
        rest = rest.inset(bottom=author.height + 0.04 * area.height)
        author.draw(page, area.inset(top=rest.bottom - area.top))
        ornament = generate(8, shape="circle", seed=self._seed).layout
        box = rest.inset(0.12 * area.width, 0.04 * area.height, 0.04 * area.height)
        draw_maze(
            page,
            compose_scene(ornament, self._make_plain_style(entries[0].recipe.style), True),
            box,
        )

    def draw_copyright_page(self, page: Page, area: Box) -> None:
        text = fit_text(self._wording.copyright, self._regular, 9, area.width, area.height, 1.45)
        text.draw(page, area.inset(top=area.height - text.height), 0)

    def draw_instructions(
        self,
        page: Page,
        area: Box,
        style: Style,
        words: str,
        kinds: Sequence[Kind | RuleWords],
        has_example: bool = True,
    ) -> None:
        """Draw the words and a plain example, if there are any words; then a row for each kind."""
        rest = self._draw_heading(page, area, "instructions").inset(bottom=FOOTER)
        size, row = max(min(16, area.width / 28), SMALLEST_TYPE), rest.height / KINDS_ON_A_PAGE
        style = style._replace(trail=(), is_to_scale=False)
        if words:
            box = rest.inset(bottom=row * len(kinds))
            text = fit_text(words, self._regular, size, area.width, box.height, 1.5)
            box = text.draw(page, box, 0).inset(top=size)
            box = box._replace(height=min(box.height - size, 0.55 * box.width) * has_example)
            if box.height > 0.12 * area.height:
                self._draw_before_and_after(page, box, style)
            rest = rest.inset(top=box.bottom + size - rest.top)
        for number, kind in enumerate(kinds):
            self._draw_kind(
                page, rest.inset(top=number * row)._replace(height=row), kind, style, size
            )

    def _draw_before_and_after(self, page: Page, box: Box, style: Style) -> None:
        example, half = generate(6, 6, "wilson", seed=4).layout, 0.48 * box.width
        for left, is_solved in ((box.left, False), (box.right - half, True)):
            scene = compose_scene(example, self.adapt_style(style, is_solved), is_solved)
            draw_maze(page, scene, box._replace(left=left, width=half))

    def _draw_kind(
        self, page: Page, row: Box, kind: Kind | RuleWords, style: Style, size: float
    ) -> None:
        page.draw_rule(row.left + 0.4, row.right - 0.4, row.top, _RULE)
        row = row.inset(0, 0.06 * row.height, 0.06 * row.height)
        picture = row._replace(width=0.4 * row.width)
        if isinstance(kind, Kind):
            plain = self.adapt_style(Style(style.wall, style.passage, 0, trail=kind.trail))
            scene, words = compose_scene(kind.make_example(), plain, True), kind.explanation
        else:
            scene, words = self._compose_example(kind, style), kind.sentence
        draw_maze(page, outline_labels(scene), picture)
        box = row._replace(left=row.left + 0.44 * row.width, width=0.56 * row.width)
        name = fit_text(kind.name, self._bold, size, box.width, 0.25 * box.height)
        small = max(0.85 * size, SMALLEST_TYPE)
        text = fit_text(words, self._regular, small, box.width, box.height - name.height, 1.35)
        box = box.inset(top=max(box.height - name.height - text.height, 0) / 2)
        text.draw(page, name.draw(page, box, 0), 0)

    def draw_contents(self, page: Page, area: Box, lines: Sequence[tuple[str, str, int]]) -> None:
        """Each line has a chapter's number, its title, and its page."""
        rest, size = (
            self._draw_heading(page, area, "contents"),
            max(min(13, area.width / 24), SMALLEST_TYPE),
        )
        side, ends = self._wording.first_side, (rest.left, rest.right)
        for chapter, title, number in lines:
            box = rest.inset(2.2 * size)._replace(height=CONTENTS_LINE)
            text = fit_text(
                _shorten_title(title), self._regular, size, box.width, CONTENTS_LINE, 1.15
            )
            y, align = box.top + box.height / 2 + 0.34 * size, side != is_right_to_left(title)
            page.draw_text(chapter, (ends[side], y), self._bold, size, side)
            text.draw(page, box.inset(top=(box.height - text.height) / 2), align)
            page.draw_text(str(number), (ends[1 - side], y), self._regular, size, 1 - side)
            page.draw_rule(rest.left, rest.right, box.bottom + 2, _RULE)
            rest = rest.inset(top=CONTENTS_LINE + 4)

    def draw_chapter_opening(self, page: Page, area: Box, chapter: Chapter, number: int) -> None:
        size, width = min(area.width / 11, area.height / 14), area.width
        rest = area.inset(top=0.14 * area.height)
        label = self._wording.format_word("chapter", number)
        rest = fit_text(label, self._regular, 0.45 * size, width, 0.08 * area.height).draw(
            page, rest
        )
        title = fit_text(chapter.title, self._bold, size, width, 0.22 * area.height)
        rest = title.draw(page, rest.inset(top=0.2 * size)).inset(top=0.5 * size)
        text = fit_text(
            chapter.introduction, self._regular, 0.36 * size, 0.85 * width, 0.25 * area.height, 1.45
        )
        rest = text.draw(page, rest).inset(top=size)
        if chapter.rule:
            self._draw_lesson(page, rest.inset(bottom=FOOTER), chapter, 0.36 * size)
            return
        ornament = generate(4, shape="circle", labyrinth=True, seed=self._seed ^ number).layout
        style = self.adapt_style(
            chapter.recipes[0].style._replace(
                start_icon=None, finish_icon=None, trail=(), is_to_scale=False
            )
        )
        draw_maze(
            page,
            compose_scene(ornament, style),
            rest._replace(height=min(rest.height, 0.45 * width)),
        )

    def _draw_lesson(self, page: Page, box: Box, chapter: Chapter, size: float) -> None:
        """Draw the sentence of the chapter's rule, over its worked example."""
        assert chapter.rule
        sentence = fit_text(
            chapter.rule.sentence, self._bold, size, 0.85 * box.width, box.height / 2, 1.3
        )
        box = sentence.draw(page, box).inset(0.1 * box.width, size)
        scene = self._compose_example(chapter.rule, chapter.recipes[0].style)
        draw_maze(
            page, outline_labels(scene), box._replace(height=min(box.height, 0.55 * box.width))
        )

    def _compose_example(self, logic: RuleWords, style: Style) -> Scene:
        scene = compose_example(logic.sample, self._make_plain_style(style).theme)
        assert scene is not None
        return scene

    def draw_puzzles(
        self,
        page: Page,
        area: Box,
        entries: Sequence[Entry],
        first: int,
        per_page: int,
        ground: Color,
    ) -> None:
        color = choose_contrasting_ink(ground)
        for number, (entry, slot) in enumerate(
            zip(entries, self.arrange_puzzles(area, per_page), strict=False), first
        ):
            recipe = entry.recipe
            if self.needs_name_row(bool(entry.name)):
                row, slot = name_rows.leave_row(slot)
                name_rows.draw_row(page, row, entry.name, self._wording, color)
            self._draw_label(page, slot, number, entry, color)
            self._draw_caption(page, slot, number, entry, color)
            sentence = slot.fit_sentence(recipe.sentence, self._regular)
            sentence.draw(page, slot.get_maze_box(bool(recipe.caption)), 0.5, color)
            box = slot.get_puzzle_box(bool(recipe.caption), recipe.sentence, self._regular)
            self._draw_entry(page, entry, self._choose_puzzle_look(entry), box, ground)

    def draw_answers(
        self, page: Page, area: Box, entries: Sequence[Entry], first: int, per_page: int
    ) -> None:
        places = self.arrange_answers(self._draw_heading(page, area, "answers"), per_page)
        shown = map(self.adapt_answer, entries)
        for number, (entry, slot) in enumerate(zip(shown, places, strict=False), first):
            if entry.name and self.needs_name_row(True):
                row, slot = name_rows.leave_row(slot)
                name_rows.draw_row(page, row, entry.name, self._wording, BLACK)
            self._draw_label(page, slot, number, entry, BLACK)
            self._draw_entry(page, entry, self._choose_answer_look(entry), slot.get_maze_box(False))

    def draw_page_number(self, page: Page, area: Box, number: int, ground: Color) -> None:
        color = choose_contrasting_ink(ground)
        page.draw_text(str(number), (area.middle, area.bottom - 3), self._regular, 9, 0.5, color)

    def _draw_caption(
        self, page: Page, slot: Slot, number: int, entry: Entry, color: Color
    ) -> None:
        box = slot.get_caption_box()
        caption = fit_text(
            entry.recipe.caption, self._regular, slot.type_size, box.width, box.height
        )
        caption.draw(page, box.inset(top=(box.height - caption.height) / 2), 0.5, color)

    def _make_plain_style(self, style: Style) -> Style:
        return self.adapt_style(Style(style.wall, style.passage, 0))

    def _draw_heading(self, page: Page, area: Box, key: str) -> Box:
        height = measure_heading_height(area)
        text = fit_text(
            self._wording.format_word(key),
            self._bold,
            _choose_heading_size(area),
            area.width,
            height,
        )
        text.draw(page, area, 0)
        return area.inset(top=height)

    def _draw_label(self, page: Page, slot: Slot, number: int, entry: Entry, color: Color) -> None:
        """Draw the name, rule and grade. A narrow slot keeps as many of them as fit."""
        box, size = slot.box, slot.type_size
        name, grade = (
            self._wording.format_word("maze", number),
            self._wording.format_level(entry.level),
        )
        if entry.name:  # nobody's sheet says that it is easy
            (name, size), grade = name_rows.fit_name(entry.name, self._bold, size, box.width), ""
        elif self._bold.measure(name) * size > box.width:
            name = str(number)
        side, ends = self._wording.first_side, [(x, box.top + size) for x in (box.left, box.right)]
        page.draw_text(name, ends[side], self._bold, size, side, color)
        small = max(0.8 * size, SMALLEST_TYPE)
        rule = entry.recipe.logic.name if entry.recipe.logic else ""
        for words in (self._wording.join_words(rule, grade), grade):
            width = self._bold.measure(name) * size + (self._regular.measure(words) + 1) * small
            if width <= box.width:
                page.draw_text(words, ends[1 - side], self._regular, small, 1 - side, color)
                break
        page.draw_rule(box.left + 0.4, box.right - 0.4, box.top + 1.55 * size, _RULE)

    def _choose_puzzle_look(self, entry: Entry) -> Look:
        is_shaded = entry.recipe.is_shaded and not self._is_black
        return Look(self.adapt_style(entry.recipe.style), False, is_shaded)

    def _choose_answer_look(self, entry: Entry) -> Look:
        return Look(self.adapt_style(entry.recipe.style, True, bool(entry.recipe.logic)), True)

    def _draw_entry(
        self, page: Page, entry: Entry, look: Look, box: Box, ground: Color = WHITE
    ) -> None:
        layout, scene = entry.puzzle.maze.layout, self._composer.finish_scene(entry.puzzle, look)
        if entry.recipe.logic:
            box = sizes.shrink_box(layout, entry.recipe, box)
            scene = outline_labels(scene)
        draw_maze(page, scene, box, ground, locate_maze(layout, scene, look.style))


def _shorten_title(title: str, most: int = 70) -> str:
    return title if len(title) <= most else title[: most - 3].rstrip() + "..."
