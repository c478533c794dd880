"""Check a chapter's keys, and turn them into a recipe for each puzzle."""

from glob import glob
from math import lcm
from typing import Any, NamedTuple

from clew import checks
from clew.api.loading import load
from clew.api.maze import Maze
from clew.books import logic_recipes, subject_keys
from clew.books.ages import Ages, parse_ages
from clew.books.class_lists import Pupil
from clew.books.grades import Range, parse_range
from clew.books.options import MAX_PUZZLES, WholeBookOptions
from clew.books.settings import BookSettings
from clew.books.subjects import Subject
from clew.books.wording import RuleWords, Wording
from clew.building.options import VARIED_ENDS, SpecOptions, can_fit
from clew.building.outlines import Outline, make_outline
from clew.building.plan import Plan
from clew.building.region_choice import make_region
from clew.building.spec import Spec, make_spec
from clew.errors import OptionError
from clew.formats.options import StyleOptions, ThemeOptions
from clew.options import get_options, make_settings
from clew.plane.artwork import Artwork
from clew.render.style import Style, StyleSettings, make_style
from clew.rules import PUZZLE_RULES

_NOT_IN_TURNS = ("difficulty", "age", "sheet", "preset")
_MAKING_KEYS = [key for key in get_options(SpecOptions) if key not in _NOT_IN_TURNS]
_END_KEYS = {"start", "finish", "ends", "reveal", "labyrinth"}
_DRAWING_KEYS = [*get_options(ThemeOptions), "wall_size", "passage_size"]
ROTATING_KEYS = [*_MAKING_KEYS, *_DRAWING_KEYS, "caption"]
# A book may give these to all of its chapters.
SHARED_KEYS = [
    *ROTATING_KEYS,
    "difficulty",
    "age",
    "same_difficulty",
    "per_page",
    "count",
    "subject",
    "names",
]
KEYS = ["title", "introduction", "files", *SHARED_KEYS]
PLURALS = {
    f"{key}s": key
    for key in ("shape", "mask", "caption", "theme", "start_icon", "finish_icon", "rule")
    + ("picture", "subject")
}
_USUAL_COUNT = 10
_GENTLE_BRAID = 0.5
_LINES = {"wall_size": 3, "passage_size": 27}


class Recipe(NamedTuple):
    """One puzzle: the spec that makes it, or the author's own maze."""

    spec: Spec
    style: Style
    caption: str
    is_shaded: bool
    maze: Maze | None = None
    logic: RuleWords | None = None  # only for a logic puzzle
    subject: Subject | None = None
    blanks: frozenset[str] = frozenset()  # the icons and the caption, if the subject chooses them
    picture_spec: Spec | None = None  # if the subject chooses a picture too

    @property
    def characters(self) -> set[str]:
        """The names of the pictures at its ends."""
        icons = self.style.start_icon, self.style.finish_icon
        return {icon.name for icon in icons if isinstance(icon, Artwork)}

    @property
    def is_cast(self) -> bool:
        """Whether its subject has anything to choose."""
        return bool(self.blanks or self.picture_spec)

    @property
    def sentence(self) -> str:
        return self.logic.sentence if self.logic else ""

    @property
    def outline(self) -> Outline | None:
        return self.spec.mask if isinstance(self.spec.mask, Outline) else None

    @property
    def is_to_scale(self) -> bool:
        """Whether the page and the width of its paths set its size."""
        return bool(self.spec.age or self.spec.path_width)

    @property
    def is_sizable(self) -> bool:
        """Whether the book chooses its size."""
        spec = self.spec
        is_fixed = spec.has_size or spec.reveal is not None or spec.portrait is not None
        return not (self.maze or is_fixed or self.is_to_scale) and spec.cell_shape.is_sizable

    @property
    def is_designed(self) -> bool:
        spec = self.spec
        return not (self.maze or spec.has_algorithm or spec.is_wound or spec.portrait is not None)

    @property
    def keeps_design(self) -> bool:
        """Whether it is designed, and keeps its forks. Arrows, rock and many loops remove most."""
        spec = self.spec
        is_loosened = spec.braid > _GENTLE_BRAID or spec.percolation or spec.sparse or spec.rule
        return self.is_designed and not is_loosened


class Chapter(NamedTuple):
    place: str  # for messages
    title: str
    introduction: str
    per_page: int
    difficulty: Range | None
    is_level: bool  # its puzzles are all equally hard
    recipes: list[Recipe]
    pupils: tuple[Pupil, ...] = ()  # one for each recipe, or none
    is_turned: bool = False  # its mazes are set sideways

    @property
    def rule(self) -> RuleWords | None:
        """The logic rule that its opening page teaches, if all of its puzzles have that one."""
        names = {recipe.logic and recipe.logic.rule.name for recipe in self.recipes}
        return self.recipes[0].logic if self.title and len(names) == 1 else None


def parse_chapter(given: dict[str, Any], wording: Wording, place: str, ink: str) -> Chapter:
    own = _load_own_mazes(given.get("files", []))
    count = given.get("count", 0 if own else _USUAL_COUNT)
    count = checks.check_integer("`count`", count, 0 if own else 1, MAX_PUZZLES)
    turns = {key: _list_turns(key, given[key]) for key in ROTATING_KEYS if key in given}
    turns = logic_recipes.share_out_patterns(turns)
    is_level = checks.check_flag("`same_difficulty`", given.get("same_difficulty", False))
    ages = None if given.get("age") is None else parse_ages(given["age"])
    subjects = subject_keys.load_subjects(given.get("subject"))
    if subjects and not ages and subject_keys.can_have_age(given, turns):
        ages = parse_ages(subject_keys.USUAL_AGE if is_level else subject_keys.USUAL_AGES)
    if ages and given.get("difficulty") is not None:
        raise OptionError(
            "`age` cannot be combined with `difficulty`: the age sets how hard the mazes are"
        )
    if ages and is_level and ages.youngest < ages.oldest:
        raise OptionError("`same_difficulty` needs a single `age`, not a range")
    period = lcm(*map(len, turns.values()))
    outlines: dict[Any, Outline] = {}
    recipes: list[Recipe] = []
    made: dict[tuple[int, Subject | None], Recipe] = {}
    for number in range(total := len(own) + count):
        subject = subjects[number * len(subjects) // total] if subjects else None
        turn = number if number < len(own) else len(own) + (number - len(own)) % period
        if (turn, subject) not in made:
            values = {key: each[number % len(each)] for key, each in turns.items()}
            values = {key: value for key, value in values.items() if value is not None}
            values |= {"age": ages.youngest} if ages else {}
            maze = own[number] if number < len(own) else None
            recipe = _make_recipe(values, maze, subject, wording, outlines)
            style = recipe.style._replace(is_line_art=ink == "black")  # its walls need more room
            made[turn, subject] = recipe._replace(style=style)
        recipes.append(made[turn, subject])
    if ages:
        recipes[len(own) :] = _raise_ages(recipes[len(own) :], ages)
    paging = {"per_page": given.get("per_page")}
    return Chapter(
        place,
        " ".join(wording.validate_text("chapter's title", given.get("title")).split()),
        wording.validate_text("introduction", given.get("introduction"), 1000),
        make_settings(BookSettings, WholeBookOptions, "a book", paging).per_page,
        None if given.get("difficulty") is None else parse_range(given["difficulty"]),
        is_level,
        recipes,
        given.get("names") or (),
    )


def _make_recipe(
    values: dict[str, Any],
    maze: Maze | None,
    subject: Subject | None,
    wording: Wording,
    outlines: dict[Any, Outline],
) -> Recipe:
    styling = _LINES | (subject_keys.supply_drawing_keys(subject, values) if subject else {})
    styling |= {key: values[key] for key in _DRAWING_KEYS if key in values}
    if "trail" not in styling:  # the book's trail font is for the chapters that have one
        styling.pop("trail_font", None)
    drawing = make_settings(StyleSettings, StyleOptions, "a book", styling)
    making = {key: values[key] for key in (*_MAKING_KEYS, "age") if key in values and not maze}
    if {"mask", "picture"} & {*making}:  # it may take turns with words, which the font is for
        making.pop("font", None)
    spec = make_spec(making)
    if logic_spec := logic_recipes.make_logic_spec(spec, making):
        spec = logic_spec
    elif _END_KEYS.isdisjoint(making):
        spec = spec._replace(ends=VARIED_ENDS)
    if spec.mask is not None or spec.text is not None:
        if (key := (id(spec.mask), spec.solid, spec.text, spec.font, spec.fit)) not in outlines:
            outlines[key] = make_outline(spec)
        spec = spec._replace(mask=outlines[key], text=None, font=None)
        if spec.shape is None and _can_flow(spec, outlines[key]):
            spec = spec._replace(shape="flow")
    Plan(spec, make_region(spec))  # so that a fault shows before any puzzle is made
    asks_for_captions = subject is not None and values.get("caption") is True
    caption = "" if asks_for_captions else wording.validate_text("caption", values.get("caption"))
    recipe = Recipe(spec, make_style(drawing), caption, drawing.color_by_distance, maze)
    recipe = recipe._replace(
        style=recipe.style._replace(is_to_scale=recipe.is_to_scale),
        logic=_word_rule(spec, maze, wording),
        subject=subject,
    )
    if not subject or maze or recipe.logic:  # a rule's sentence speaks of a star
        return recipe
    blanks = subject_keys.list_blanks(values, wording.is_english)
    pictured = subject_keys.make_picture_spec(subject, making)
    return recipe._replace(
        blanks=blanks, picture_spec=pictured and pictured._replace(ends=spec.ends)
    )


def _can_flow(spec: Spec, outline: Outline) -> bool:
    """Words choose their own cells, and rules and windings need cells with more doors."""
    is_cut = spec.fit or (spec.fit is None and outline.is_drawn and can_fit(spec._asdict()))
    needs_doors = spec.rule or spec.is_wound or spec.vortices
    has_positions = spec.start or spec.finish  # they are those of square cells
    return bool(is_cut and not (outline.words or needs_doors or has_positions))


def _word_rule(spec: Spec, maze: Maze | None, wording: Wording) -> RuleWords | None:
    """Keys, and arrows on an ordinary maze, are explained only in "How to play"."""
    if spec.is_logic:
        return wording.format_rule(logic_recipes.make_sample(spec))
    if maze and maze.rule in PUZZLE_RULES:
        return wording.format_rule(maze.layout)
    return None


def _raise_ages(recipes: list[Recipe], ages: Ages) -> list[Recipe]:
    """Equal recipes stay one object, so that they share what is learned of them."""
    made: dict[tuple[int, float], Recipe] = {}
    chosen = [ages.choose_age(number, len(recipes)) for number in range(len(recipes))]
    return [
        made.setdefault((id(recipe), age), recipe._replace(spec=recipe.spec._replace(age=age)))
        for recipe, age in zip(recipes, chosen, strict=True)
    ]


def _list_turns(key: str, value: Any) -> list[Any]:
    """List the values that puzzles use in turn. A position, a colour or an array is one value."""
    if not isinstance(value, list | tuple):
        return [value]
    if not value:
        raise OptionError(f"`{key}` is an empty list")
    is_numbers = all(isinstance(item, int) for item in value)
    if is_numbers and (
        key in ("start", "finish", "trail", "follow") or key.endswith(("color", "ground"))
    ):
        return [tuple(value)]
    is_rows = key in ("mask", "reveal", "portrait") and isinstance(value[0], list | tuple)
    return [value] if is_rows else list(value)


def _load_own_mazes(given: Any) -> list[Maze]:
    """Load the `files`, of which each is a maze, a path, or a pattern such as mazes/*.json."""
    found = []
    for entry in (
        [given] if isinstance(given, str) else checks.check_iterable("`files`", given, "files")
    ):
        if isinstance(entry, Maze):
            found.append(entry)
        else:
            path = checks.check_path("each of the `files`", entry)
            found += map(load, sorted(glob(path)) if "*" in path and glob(path) else [path])
        checks.check_integer("the number of `files`", len(found), 1, MAX_PUZZLES)
    if any(maze.is_free_form for maze in found):
        raise OptionError(
            "one of the `files` is a picture of a maze without square cells, which clew cannot "
            "redraw for a book"
        )
    return [maze.to_cells() for maze in found]
