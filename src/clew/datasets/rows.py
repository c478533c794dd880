"""Format each maze, its answer and a prompt as one line of JSON."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import i32

from clew import solvers
from clew.building import Builder
from clew.core.bits import EAST, NORTH, SOUTH, WEST
from clew.core.flood import Flood
from clew.core.layout import Layout
from clew.core.serialization import encode_rows
from clew.datasets import prompts
from clew.datasets.questions import PICTURE, View
from clew.errors import OptionError
from clew.formats.directions import name_moves
from clew.formats.json_maze import describe_maze
from clew.render.text.tokens import format_path

NO_ROUTE = "infeasible"
LINE_VERSION = 2  # lines of version 1 count cells, and have no unit, prompt or exact maze
_ANSWERS_FOR = {"tokens": "tokens", "wall-tokens": "move-tokens", "flat": "flat"}
_OPENING = json.dumps(prompts.OPENING)[:-1]


class Line(NamedTuple):
    text: str
    picture: bytes  # empty if the maze is shown as text


class _Frame(NamedTuple):
    """The JSON of what does not depend on the walls. Mazes with the same ends share it."""

    facts: str
    instructions: str
    exact: str  # up to its rows
    version: int  # of that


class Rows:
    def __init__(
        self,
        builder: Builder,
        maze: str | None,
        answer: str | None,
        options: Mapping[str, Any],
        names_rule: bool,
        version: int,
    ) -> None:
        extent, has_rule = builder.extent, builder.spec.has_rule
        is_plain = extent.shape.has_tiles and not builder.spec.weave
        self.maze_format = maze or ("tokens" if is_plain and not has_rule else "json")
        usual = "directions" if extent.shape.moves else "positions"
        self.answer_format = answer or _ANSWERS_FOR.get(self.maze_format, usual)
        if self.answer_format == "tokens" and not is_plain:
            raise OptionError("an answer in tokens needs square cells on one level, without weave")
        if self.answer_format == "flat" != self.maze_format:
            raise OptionError("`answer_format='flat'` needs `maze_format='flat'`")
        self._view = View(extent, self.maze_format, options, follows_tiles=version > 1)
        self._names_rule, self._version = names_rule, version

    def format_lines(self, names: Iterator[tuple[int, str]], layouts: list[Layout]) -> list[Line]:
        """`names` gives each maze's number, and the name of its picture's file."""
        view, lines = self._view, []
        settings, frames = view.make_settings(layouts[0]), dict[object, _Frame]()
        quote = str if self.maze_format == "tokens" else _escape  # tokens have nothing to escape
        for (index, file_name), layout in zip(names, layouts, strict=False):
            layout = view.convert_maze(layout, settings)
            route, grid = solvers.search(layout), layout.grid
            is_usual = not (layout.rule or layout.rooms or layout.has_rock or layout.of_tiles)
            key = (grid, layout.start, layout.finishes, layout.gaps)
            if not is_usual or (frame := frames.get(key)) is None:
                frame = frames[key] = self._make_frame(layout, settings)
            if self.maze_format == PICTURE:
                picture, maze = view.draw_picture(layout, settings), ""
                shown = f'"file_name": "{file_name}"'
            else:
                picture, maze = b"", quote(view.format_text(layout, settings))
                shown = f'"maze": "{maze}"'
            rest = ""
            if self._version > 1:
                rows = encode_rows(grid, layout.cells, frame.version, '\\",\\"')
                rest = (
                    f', "prompt": {_OPENING}{maze}{frame.instructions}, '
                    f'"exact": "{frame.exact}{rows}\\"]}}"'
                )
            # The seed is text, since readers of JSON round large numbers.
            text = (
                f'{{"index": {index}, "seed": "{layout.seed}", {frame.facts}, '
                f'"steps": {len(route) - 1}, {shown}, '
                f'"answer": "{self._format_answer(layout, route, maze)}"{rest}}}\n'
            )
            lines.append(Line(text, picture))
        return lines

    def _make_frame(self, layout: Layout, settings: Any) -> _Frame:
        exact: dict[str, Any] = describe_maze(layout) | {"seed": None}
        facts = {name: exact[name] for name in ("width", "height", "start", "finishes")}
        if self._version > 1:
            facts["unit"] = "tiles" if layout.of_tiles else "cells"
        if self._names_rule:  # every line has the same fields, even one with no room for marks
            rule = layout.rule
            facts |= {"rule": rule and rule.name, "explanation": rule and rule.explanation}
            facts |= {"follow": rule.setting} if rule and rule.setting else {}
        words = prompts.format_instructions(layout, self.maze_format, settings, self.answer_format)
        return _Frame(
            json.dumps(facts)[1:-1],
            json.dumps("\n\n" * (self.maze_format != PICTURE) + words)[1:],
            _escape(json.dumps(exact, separators=(",", ":"))[:-1] + ',"rows":["'),
            exact["version"],
        )

    def _format_answer(self, layout: Layout, route: vec[i32], maze: str) -> str:
        if self.answer_format == "tokens":
            return format_path(layout.grid, route)
        if not len(route):
            return NO_ROUTE
        if self.answer_format == "flat":
            return _draw_route(layout, maze)
        if self.answer_format == "positions":
            return " ".join(str(place).replace(" ", "") for place in layout.list_positions(route))
        as_letters = self.answer_format == "letters"
        moves = name_moves(layout, route, as_letters)
        if self.answer_format == "move-tokens":
            return "".join(f"<|{move}|>" for move in moves)
        return ("" if as_letters else " ").join(moves)


def _escape(text: str) -> str:
    return json.dumps(text)[1:-1]


def _draw_route(layout: Layout, maze: str) -> str:
    """Of the shortest routes, mark the one that maze-hard does: it prefers these directions."""
    grid, flood, tiles = layout.grid, Flood(layout.grid, layout.cells), list(maze)
    flood.spread(layout.finishes)
    cell = layout.start
    while flood.steps[cell] > 1:
        onward = (layout.move(cell, direction) for direction in (SOUTH, WEST, EAST, NORTH))
        cell = next(c for c in onward if c and flood.steps[c] < flood.steps[cell])
        tiles[grid.get_row(cell) * grid.width + grid.get_column(cell)] = "o"
    return "".join(tiles)
