"""A chapter's keys, checked, and turned into a recipe for each puzzle."""

from glob import glob
from math import lcm
from typing import Any, NamedTuple

from clew import checks
from clew.api.loading import load
from clew.api.maker import MazeMaker
from clew.api.masking import Outline
from clew.api.maze import Maze
from clew.api.options import MazeOptions
from clew.books.grades import Range, range_of
from clew.books.options import MAX_PUZZLES, PageOptions
from clew.books.wording import Wording
from clew.errors import OptionError
from clew.formats.options import ThemeOptions, VectorOptions
from clew.generators import DEFAULT_ALGORITHM
from clew.options import declared, settled
from clew.render.style import Style, make_style

_MAKING = [*(key for key in declared(MazeOptions) if key != "difficulty"), "width", "height"]
_DRAWING = [*declared(ThemeOptions), "wall_size", "passage_size"]
TAKING_TURNS = [*_MAKING, "algorithm", *_DRAWING, "caption"]
SHARED_KEYS = [*TAKING_TURNS, "difficulty", "per_page", "count"]  # a book may give these to all
KEYS = ["title", "introduction", "files", *SHARED_KEYS]
PLURALS = {
    f"{key}s": key for key in ("shape", "mask", "caption", "theme", "start_icon", "finish_icon")
}
_USUAL_COUNT = 10
_LINES = {"wall_size": 3, "passage_size": 27}


class Recipe(NamedTuple):
    """One puzzle: the options that make it, or the author's own maze."""

    making: dict[str, Any]
    style: Style
    caption: str
    is_shaded: bool
    maze: Maze | None = None

    def maker(self, **size: int | None) -> MazeMaker:
        given: dict[str, Any] = self.making | size
        width, height = (given.pop(key, None) for key in ("width", "height"))
        return MazeMaker(width, height, given.pop("algorithm", DEFAULT_ALGORITHM), given)


class Chapter(NamedTuple):
    place: str  # for messages
    title: str
    introduction: str
    per_page: int
    difficulty: Range | None
    recipes: list[Recipe]


def chapter(given: dict[str, Any], wording: Wording, place: str) -> Chapter:
    own = _own_mazes(given.get("files", []))
    count = given.get("count", 0 if own else _USUAL_COUNT)
    count = checks.whole("`count`", count, 0 if own else 1, MAX_PUZZLES)
    turns = {key: _turns(key, given[key]) for key in TAKING_TURNS if key in given}
    period = lcm(*map(len, turns.values()))
    outlines: dict[Any, Outline] = {}
    recipes: list[Recipe] = []
    for number in range(len(own) + count):
        if number < len(own) + period:
            values = {key: each[number % len(each)] for key, each in turns.items()}
            values = {key: value for key, value in values.items() if value is not None}
            recipes.append(
                _recipe(values, own[number] if number < len(own) else None, wording, outlines)
            )
        else:
            recipes.append(recipes[-period])
    return Chapter(
        place,
        " ".join(wording.checked("chapter's title", given.get("title")).split()),
        wording.checked("introduction", given.get("introduction"), 1000),
        settled("a book", PageOptions, {"per_page": given.get("per_page")})["per_page"],
        None if given.get("difficulty") is None else range_of(given["difficulty"]),
        recipes,
    )


def _recipe(
    values: dict[str, Any], maze: Maze | None, wording: Wording, outlines: dict[Any, Outline]
) -> Recipe:
    drawing = settled(
        "a book", VectorOptions, _LINES | {k: values[k] for k in _DRAWING if k in values}
    )
    making = {key: values[key] for key in (*_MAKING, "algorithm") if key in values and not maze}
    if making.get("mask") is not None or making.get("text") is not None:
        if (text := making.pop("text", None)) is not None:
            checks.instance("`text`", text, str, "text")
        font, mask = making.pop("font", None), making.get("mask")
        if (key := (id(mask), text, font)) not in outlines:
            outlines[key] = Outline("mask", mask, text, font, wraps=True)
        making["mask"] = outlines[key]
    caption = wording.checked("caption", values.get("caption"))
    recipe = Recipe(making, make_style(drawing), caption, drawing["color_by_distance"], maze)
    if not maze:
        recipe.maker()
    return recipe


def _turns(key: str, value: Any) -> list[Any]:
    """A list takes turns, unless it is itself one value: a position, a colour or an array."""
    if not isinstance(value, list | tuple):
        return [value]
    if not value:
        raise OptionError(f"`{key}` is an empty list")
    is_numbers = all(isinstance(item, int) for item in value)
    if is_numbers and (key in ("start", "finish", "trail") or key.endswith(("color", "ground"))):
        return [tuple(value)]
    is_rows = key in ("mask", "reveal", "portrait") and isinstance(value[0], list | tuple)
    return [value] if is_rows else list(value)


def _own_mazes(given: Any) -> list[Maze]:
    """Each of them is a maze, a file, or a pattern such as mazes/*.json."""
    found = []
    for entry in [given] if isinstance(given, str) else checks.items("`files`", given, "files"):
        if isinstance(entry, Maze):
            found.append(entry)
        else:
            path = checks.path("each of the `files`", entry)
            found += map(load, sorted(glob(path)) if "*" in path and glob(path) else [path])
        checks.whole("the number of `files`", len(found), 1, MAX_PUZZLES)
    if any(maze.is_free_form for maze in found):
        raise OptionError("a picture whose cells are not squares cannot be drawn again")
    return [maze.to_cells() for maze in found]
