"""Lay a maze out on paper, under a title and a line for a name, with its answer overleaf."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from clew.core.layout import Layout
from clew.errors import OptionError
from clew.formats.preparing import prepare_drawing
from clew.formats.settings import RouteSettings
from clew.formats.stored_mazes import locate_maze
from clew.render import fonts
from clew.render.metadata import Drawing
from clew.render.pages import typesetting
from clew.render.pages.box import Box
from clew.render.paper import POINTS, Paper
from clew.render.scene.composing import add_page_margin, compose
from clew.render.scene.layers import Ink, Layer, Scene
from clew.render.style import Style, StyleSettings, make_style
from clew.render.typography.directions import is_right_to_left
from clew.rules import has_logic_rule
from clew.shapes.strokes import Strokes

Size = tuple[float, float]

WIDE = 1.2  # a maze that is so many times wider than high turns the paper
LEEWAY = 28  # by which a maze of a given size may overrun its box, on both sides together
_MARGIN, _SHEET_MARGIN, _RULE = 28, 40, 0.8
_PANEL_GAP, _LEAST_ROOM = 14, 120
_BORDER = 0.12  # cells, for an outer wall that is heavy or ragged


class SheetSettings(RouteSettings, StyleSettings):
    title: str | None
    name_line: bool
    answer_page: bool
    instructions: bool
    name_label: str | None
    answer_label: str | None
    title_font: str | None
    paper: Paper


class Sheet(NamedTuple):
    """One page. Its lengths are in points, but for those of the maze, which `scale` converts."""

    page: Scene  # the paper, with only the heading on it
    maze: Scene
    box: Box  # the maze stands in the middle of this
    scale: float
    drawing: Drawing


def compose_sheets(layout: Layout, settings: SheetSettings) -> Iterator[Sheet]:
    style = frame_maze(layout, make_style(settings))
    is_solved = settings.solution is not False
    if settings.answer_page:  # a route that is given goes on the second page
        solutions = [False, settings.solution if is_solved else True]
    else:
        solutions = [settings.solution]
    for is_answer, solution in enumerate(solutions):
        drawn, route = prepare_drawing(layout, settings.replace(solution=solution))
        scene = compose(drawn, style, route, settings.color_by_distance)
        sheet = _lay_out(scene, locate_maze(layout, scene, style), settings, bool(is_answer))
        is_explained = settings.instructions and has_logic_rule(layout) and not is_answer
        yield _add_instructions(sheet, layout, style) if is_explained else sheet


def frame_maze(layout: Layout, style: Style) -> Style:
    """Set the margin for a page. A drawing to scale has one only where its ends need it."""
    if style.is_to_scale:
        return style._replace(margin=ceil(_BORDER * style.pitch))
    return add_page_margin(layout, style)


def measure_rooms(settings: SheetSettings) -> tuple[Size, Size | None]:
    """Return the room for the maze: on the paper, and on the turned paper if it may turn."""
    width, height, may_turn = settings.paper
    upright, turned = (
        _divide_paper(*sides, settings, False)[1][2:]
        for sides in ((width, height), (height, width))
    )
    return upright, turned if may_turn else None


def is_wide(maze: Scene) -> bool:
    return maze.width > WIDE * maze.height


def _divide_paper(
    width: float, height: float, settings: SheetSettings, is_answer: bool
) -> tuple[list[Layer], Box]:
    """Return the heading, if there is one, and the box for the maze."""
    paper = Box(0, 0, width, height)
    if settings.title is None and not (settings.name_line or settings.answer_page):
        return [], paper.inset(_MARGIN, _MARGIN, _MARGIN)
    margin = min(_SHEET_MARGIN, width / 12, height / 12)
    return _compose_heading(paper.inset(margin, margin, margin), settings, is_answer)


def _lay_out(maze: Scene, drawing: Drawing, settings: SheetSettings, is_answer: bool) -> Sheet:
    width, height, may_turn = settings.paper
    if is_wide(maze) and may_turn:
        width, height = height, width
    heading, box = _divide_paper(width, height, settings, is_answer)
    scale = settings.print_width and settings.print_width / maze.maze_width
    most = min(width / maze.width, (box.height + LEEWAY) / maze.height)
    if scale and scale > most:
        widest = int(most * maze.maze_width / POINTS["mm"])
        raise OptionError(f"on this `paper`, the `print_width` can be at most {widest}mm")
    scale = scale or box.measure_fit(maze.width, maze.height)
    return Sheet(Scene(width, height, maze.theme, heading), maze, box, scale, drawing)


def _add_instructions(sheet: Sheet, layout: Layout, style: Style) -> Sheet:
    """Put them above the maze. One of a given size cannot shrink, so it may leave no room."""
    from clew.render.pages import rule_panels

    height = rule_panels.measure_panel_height(sheet.box)
    box = sheet.box.inset(top=height + _PANEL_GAP)
    most = box.measure_fit(sheet.maze.width, sheet.maze.height)
    if style.is_to_scale and sheet.maze.height * sheet.scale > box.height + LEEWAY:
        return sheet
    if min(box.width, box.height) < _LEAST_ROOM:
        raise OptionError(
            "this `paper` has no room for the rule and its example: "
            "use larger paper, or turn `instructions` off"
        )
    panel = rule_panels.compose_panel(layout, style, sheet.box._replace(height=height))
    page = sheet.page._replace(layers=[*sheet.page.layers, *panel])
    return sheet._replace(page=page, box=box, scale=sheet.scale if style.is_to_scale else most)


def _compose_heading(box: Box, settings: SheetSettings, is_answer: bool) -> tuple[list[Layer], Box]:
    """Return the heading, and the room left for the maze, which is the same on both pages."""
    regular = fonts.load(settings.title_font or fonts.REGULAR)
    bold = fonts.load_bold(settings.title_font)
    title = "" if settings.title is None else fonts.validate_text("title", settings.title, bold)
    name, answer = ("Name", "Answer") if fonts.is_latin(title) else ("✎", "✓")
    layers: list[Layer] = []
    if settings.name_line or settings.answer_page:
        if is_answer or settings.name_line:
            words = settings.answer_label or answer if is_answer else settings.name_label or name
            words = fonts.validate_text("label", words, regular)
            label = typesetting.fit_text(words, regular, 14, 0.4 * box.width, 30)
            is_mirrored = is_right_to_left(words + title)  # a sign follows the title
            layers += label.make_labels(box, is_mirrored != is_right_to_left(words))
            if not is_answer:
                left = box.left + max(map(regular.measure, label.lines)) * label.size + 8
                right, y = min(left + 260, box.right), box.top + label.height - 3
                if is_mirrored:
                    left, right = 2 * box.middle - right, 2 * box.middle - left
                layers.append(Ink("wall", Strokes(np.array([[left, y, right, y]])), _RULE))
        box = box.inset(top=min(40, box.height / 6))
    size = min(30, box.width / 12)
    lines = typesetting.fit_text(title, bold, size, box.width, box.height / 5)
    return [*layers, *lines.make_labels(box, 0.5)], box.inset(top=lines.height + size / 3)
