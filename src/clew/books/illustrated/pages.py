"""Draw each kind of page in a book that has a subject."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from clew.books import pages
from clew.books.chapters import Chapter
from clew.books.description import Description
from clew.books.illustrated import landscapes
from clew.books.illustrated.painter import Painter, trace_round_box
from clew.books.kinds import Kind
from clew.books.puzzles import Entry
from clew.books.scenes import Composer, compose_scene
from clew.books.slots import FOOTER, Slot, arrange_slots
from clew.books.subjects import Subject
from clew.books.subjects.fields import make_field
from clew.books.wording import RuleWords
from clew.building import make_builder
from clew.render.colors import BLACK, WHITE, Color
from clew.render.illustrations.loading import load_illustration
from clew.render.pages.box import Box
from clew.render.pages.document import Page
from clew.render.pages.typesetting import SMALLEST_TYPE, Paragraph, fit_text
from clew.render.style import Style

_MOST_STEPS, _LONGEST_STEP = 4, 160  # longer instructions are set as running text
_SMALLEST_HEADER, _LARGEST_HEADER = 22, 72


class BadgedSlot(Slot):
    """Its number, its caption and its age share one line."""

    @property
    def header(self) -> Box:
        height = min(max(0.125 * min(self.box[2:]), _SMALLEST_HEADER), _LARGEST_HEADER)
        return self.box._replace(height=height)

    def get_caption_box(self) -> Box:
        return self.header.inset(1.16 * self.header.height)

    def get_maze_box(self, has_caption: bool) -> Box:
        return self.box.inset(top=self.header.height + 2)


class AnswerSlot(Slot):
    """Its number stands in the corner, and the answer begins beside it."""

    @property
    def badge(self) -> Box:
        return self.box._replace(width=2.3 * self.type_size, height=2.3 * self.type_size)

    def get_maze_box(self, has_caption: bool) -> Box:
        side = self.badge.width
        if self.box.width < self.box.height:
            return self.box.inset(top=side)
        return self.box._replace(left=self.box.left + side, width=self.box.width - side)


class IllustratedPrinter(pages.Printer):
    opens_on_the_right = False  # an opener may face its first puzzle

    def __init__(self, book: Description, seed: int, composer: Composer) -> None:
        super().__init__(book.wording, book.settings.ink == "black", seed, composer)
        self._subjects, self._has_frames = book.subjects, book.settings.frames
        self._subject = book.subjects[0]
        casts = zip(*(each.characters for each in book.subjects), strict=False)
        self._troupe = self._subject._replace(characters=tuple(chain(*casts)))  # of all subjects
        self._ink = self._choose_ink(None)

    def measure_page(self, area: Box) -> Box:
        """The foot of the frame holds the page's number, so no footer is needed."""
        return landscapes.measure_inside(area).inset(bottom=-FOOTER) if self._has_frames else area

    def draw_frame(self, page: Page, area: Box, number: int, entries: Sequence[Entry]) -> None:
        subject = (entries[0].recipe.subject if entries else None) or self._subject
        if len(entries) == 1:
            subject = subject.leave_out(entries[0].recipe.characters)
        if self._has_frames:
            landscapes.draw_frame(Painter(page, self._is_black), area, subject, number)

    def draw_page_number(self, page: Page, area: Box, number: int, ground: Color) -> None:
        if not self._has_frames:
            super().draw_page_number(page, area, number, ground)
            return
        painter, size = Painter(page, self._is_black), max(min(area[2:]) / 55, SMALLEST_TYPE)
        box = Box(area.middle - 1.5 * size, area.bottom - 2.2 * size, 3 * size, 1.7 * size)
        painter.fill_pill(box, WHITE)
        self._letter(painter, str(number), box, size, self._ink)

    def choose_ground(self, entry: Entry) -> Color:
        return WHITE

    def arrange_puzzles(self, area: Box, count: int) -> list[Slot]:
        return [BadgedSlot(*slot) for slot in arrange_slots(area, count)]

    def needs_name_row(self, has_pupil: bool) -> bool:
        return self._wording.has_name_line or has_pupil

    def arrange_answers(self, area: Box, count: int) -> list[Slot]:
        return [AnswerSlot(*slot) for slot in arrange_slots(area, count)]

    def adapt_answer(self, entry: Entry) -> Entry:
        """Without their characters, the answers are larger."""
        style = entry.recipe.style._replace(start_icon=None, finish_icon=None)
        return entry._replace(recipe=entry.recipe._replace(style=style))

    def count_first_kinds(self, words: str, is_all_logic: bool) -> int:
        return super().count_first_kinds(words, is_all_logic) if is_all_logic else 0

    def list_front_pages(self) -> list[pages.Draw]:
        return [self._draw_bookplate] if self._wording.has_bookplate else []

    def list_last_pages(self, entries: Sequence[Entry]) -> list[pages.Draw]:
        draw = partial(self._draw_certificate, count=len(entries))
        return [draw] if self._wording.has_certificate else []

    def draw_title_page(self, page: Page, area: Box, entries: Sequence[Entry]) -> None:
        words = self._wording
        under = words.format_subtitle([entry.level for entry in entries])
        under = "\n".join(filter(None, (under, words.author)))
        self._draw_poster(page, area, self._troupe, 0, ("", words.title, under))

    def draw_chapter_opening(self, page: Page, area: Box, chapter: Chapter, number: int) -> None:
        if chapter.rule:
            super().draw_chapter_opening(page, area, chapter, number)
            return
        subject = chapter.recipes[0].subject or self._subject
        texts = self._wording.format_word("chapter", number), chapter.title, chapter.introduction
        self._draw_poster(page, area, subject, number if len(self._subjects) == 1 else 0, texts)

    def draw_instructions(
        self,
        page: Page,
        area: Box,
        style: Style,
        words: str,
        kinds: Sequence[Kind | RuleWords],
        has_example: bool = True,
    ) -> None:
        """Each short paragraph is a numbered step, over an example and its answer."""
        steps = [step.strip() for step in words.split("\n\n") if step.strip()]
        is_brief = 0 < len(steps) <= _MOST_STEPS and max(map(len, steps)) <= _LONGEST_STEP
        if not (is_brief and has_example):
            super().draw_instructions(page, area, style, words, kinds, has_example)
            return
        painter, rest = Painter(page, self._is_black), area.inset(0.04 * area.width, 0, FOOTER)
        unit, height = min(rest[2:]), 0.36 * rest.height / max(len(steps), 3)
        heading = self._wording.format_word("instructions")
        rest = self._write(page, heading, rest, 0.15 * rest.height, 0.11 * unit)
        for number, step in enumerate(steps, 1):
            side = min(0.7 * height, 0.1 * unit)
            self._draw_badge(
                painter, Box(rest.left, rest.top + (height - side) / 2, side, side), number, None
            )
            box = rest._replace(left=rest.left + 1.35 * side, width=rest.width - 1.35 * side)
            rest = rest.inset(
                top=self._write(page, step, box, height, 0.052 * unit, 0).top - rest.top
            )
        self._draw_example(page, area._replace(top=rest.top, height=rest.height), style)

    def _draw_example(self, page: Page, box: Box, style: Style) -> None:
        start, finish, _ = self._subject.journeys[0]
        style = style._replace(
            start_icon=load_illustration("`subject`", start),
            finish_icon=load_illustration("`subject`", finish),
            trail=(),
            is_to_scale=True,
        )
        field = make_field(self._subject, 0, 1, 0, 0)
        layout, half = make_builder(picture=field, age=3).build(2), 0.48 * box.width
        for left, is_solved in ((box.left, False), (box.right - half, True)):
            scene = compose_scene(layout, self.adapt_style(style, is_solved), is_solved)
            pages.draw_maze(page, scene, box._replace(left=left, width=half))

    def _draw_poster(
        self, page: Page, area: Box, subject: Subject, number: int, texts: tuple[str, str, str]
    ) -> None:
        """Draw a landscape. Its sky holds a label, a large title, and a panel of smaller words."""
        painter, unit = Painter(page, self._is_black), min(area.width, 0.75 * area.height)
        label, title, under = texts
        palette, size = subject.palette, 0.44 * unit
        landscapes.draw_landscape(painter, area, subject, number, size, is_open=not under)
        sky = area.inset(0.08 * area.width, 0.13 * area.height, 1.24 * size)
        gap = 0.03 * unit
        small = fit_text(under, self._regular, 0.045 * unit, sky.width - 2 * gap, 0.55 * sky.height)
        label_height, panel_height = 0.08 * unit * bool(label), (small.height + gap) * bool(under)
        room = sky.height - label_height - panel_height - 2 * gap
        large = fit_text(title, self._bold, 0.17 * unit, sky.width, room, 1.08)
        rest = sky.inset(top=(room - large.height) / 2)
        if label:
            text = fit_text(label, self._bold, 0.05 * unit, sky.width - label_height, label_height)
            self._draw_panel(painter, rest, text, label_height, palette.accent, WHITE)
        rest = rest.inset(top=label_height + gap)
        painter.draw_lettering(large, rest._replace(height=large.height), WHITE, palette.dark)
        if under:
            rest = rest.inset(top=large.height + gap)
            self._draw_panel(painter, rest, small, panel_height, WHITE, palette.dark)

    def _draw_panel(
        self,
        painter: Painter,
        rest: Box,
        text: Paragraph,
        height: float,
        ground: Color,
        color: Color,
    ) -> None:
        width = max(map(text.font.measure, text.lines)) * text.size + 1.6 * text.size
        box = Box(rest.middle - width / 2, rest.top, width, height)
        painter.fill_shape(trace_round_box(box, min(height / 2, text.size)), ground)
        painter.draw_lettering(text, box, color)

    def _draw_card(self, page: Page, area: Box, number: int, size: float) -> Box:
        """Draw a landscape with a white card in its sky, and return the room on the card."""
        painter, unit = Painter(page, self._is_black), min(area.width, 0.75 * area.height)
        landscapes.draw_landscape(painter, area, self._troupe, number, size * unit)
        card = area.inset(0.08 * area.width, 0.16 * area.height, 1.27 * size * unit)
        rim = 0.012 * unit
        painter.fill_shape(trace_round_box(card, 5 * rim), self._subject.palette.accent)
        painter.fill_shape(trace_round_box(card.inset(rim, rim, rim), 4 * rim), WHITE)
        return card.inset(5 * rim, 3 * rim, 3 * rim)

    def _draw_bookplate(self, page: Page, area: Box) -> None:
        card = self._draw_card(page, area, 3, 0.44)
        words = self._wording.format_word("belongs_to")
        self._write(page, words, card, 0.52 * card.height, 0.12 * card.width)
        page.draw_rule(card.left, card.right, card.top + 0.86 * card.height, self._ink)

    def _draw_certificate(self, page: Page, area: Box, count: int) -> None:
        card, words = self._draw_card(page, area, 0, 0.3), self._wording
        row = card.height / 20
        Painter(page, self._is_black).draw_picture(
            "trophy", card.middle, card.top + 5.5 * row, 5.2 * row
        )
        rest = self._write(
            page, words.format_word("well_done"), card.inset(top=6 * row), 4 * row, 3.1 * row
        )
        rest = rest.inset(top=3 * row)
        page.draw_rule(rest.left, rest.right, rest.top, self._ink)
        rest = self._write(
            page, words.format_word("finished", count), rest.inset(top=2), 3 * row, 1.15 * row
        )
        rest = rest.inset(0.25 * rest.width, 2 * row)
        page.draw_rule(rest.left, rest.right, rest.top, self._ink)
        self._write(page, words.format_word("date"), rest.inset(top=2), 1.6 * row, 0.8 * row)

    def _draw_heading(self, page: Page, area: Box, key: str) -> Box:
        height = pages.measure_heading_height(area)
        return self._write(page, self._wording.format_word(key), area, height, 0.72 * height)

    def _draw_label(self, page: Page, slot: Slot, number: int, entry: Entry, color: Color) -> None:
        """An answer has only its number, and a puzzle has its age too."""
        painter, subject = Painter(page, self._is_black), entry.recipe.subject or self._subject
        if isinstance(slot, AnswerSlot):
            self._draw_badge(painter, slot.badge, number, subject)
            return
        assert isinstance(slot, BadgedSlot)
        header = slot.header
        side = 0.86 * header.height
        self._draw_badge(painter, header._replace(width=side, height=side), number, subject)
        if not entry.name and (level := self._wording.format_level(entry.level)):
            box = Box(
                header.right - header.height, header.top + 0.24 * side, header.height, 0.52 * side
            )
            painter.fill_pill(box, subject.palette.pale)
            self._letter(painter, level, box, 0.3 * side, subject.palette.dark)

    def _draw_caption(
        self, page: Page, slot: Slot, number: int, entry: Entry, color: Color
    ) -> None:
        box, recipe = slot.get_caption_box(), entry.recipe
        name = recipe.logic.name if recipe.logic else self._wording.format_word("maze", number)
        words = recipe.caption or (name if name != str(number) else "")
        ink = self._choose_ink(recipe.subject)
        self._write(page, words, box, 0.94 * box.height, 0.46 * box.height, ink=ink)

    def _draw_badge(self, painter: Painter, box: Box, number: int, subject: Subject | None) -> None:
        accent = (subject or self._subject).palette.accent
        painter.fill_pill(box, accent)
        self._letter(painter, str(number), box, 0.6 * box.height, WHITE)

    def _letter(self, painter: Painter, words: str, box: Box, size: float, color: Color) -> None:
        """Set one line, as small as it must be to fit its badge."""
        size = min(size, 0.78 * box.width / self._bold.measure(words))
        painter.draw_lettering(Paragraph([words], self._bold, size, 1), box, color)

    def _write(
        self,
        page: Page,
        words: str,
        box: Box,
        height: float,
        size: float,
        align: float = 0.5,
        ink: Color | None = None,
    ) -> Box:
        """Set the words in the middle of a row at the top of the box, and return what is left."""
        text = fit_text(words, self._bold, size, box.width, max(height, 1.1 * SMALLEST_TYPE), 1.08)
        text.draw(page, box.inset(top=(height - text.height) / 2), align, ink or self._ink)
        return box.inset(top=height)

    def _choose_ink(self, subject: Subject | None) -> Color:
        return BLACK if self._is_black else (subject or self._subject).palette.dark
