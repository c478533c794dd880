"""The rules that a maze can have, one in each file, with their registry and their search.

A rule's file has a subclass of `core.rule.Rule`. A logic rule's file also has `make_sketch(layout,
brief, rng)`, which gives the designer a puzzle to improve, or None if it needs another maze.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from clew import checks
from clew.core.layout import Layout
from clew.core.rule import Mark
from clew.errors import OptionError, ReadError
from clew.shapes import Shape, get_shape


class Logic(NamedTuple):
    """What a logic rule needs, and what its hard puzzles are like. Other grades follow from it."""

    class_name: str
    needs: str  # what a `Shape` must have or be
    hard_cells: int  # the usual size
    hard_moves: int  # at least
    real_depth: int  # a false way of so many moves cannot be dismissed at a glance
    most_cells: int = 1_000_000  # for a maze from outside
    most_designed_cells: int = 900


LOGIC_RULES = {
    "one-way": Logic("OneWay", "", 12 * 12, 56, 6, most_cells=1 << 30),
    "no-left-turn": Logic("NoLeftTurn", "has_lines", 8 * 8, 50, 5),
    "colors": Logic("Colors", "is_flat", 8 * 8, 44, 4),
    "jumps": Logic("Jumps", "has_lines", 8 * 8, 25, 3, most_designed_cells=400),
    "ice": Logic("Ice", "has_lines", 10 * 10, 30, 3),
    "portals": Logic("Portals", "is_flat", 12 * 12, 56, 6),
    "minotaur": Logic(
        "Minotaur", "has_tiles", 8 * 8, 60, 4, most_cells=1024, most_designed_cells=256
    ),
    "follow": Logic("Follow", "is_flat", 12 * 12, 36, 3, most_cells=40_000),
}
RULES = ("keys", *LOGIC_RULES)
# Arrows may also be put on an ordinary maze. These rules make only designed puzzles.
PUZZLE_RULES = tuple(name for name in LOGIC_RULES if name != "one-way")
UNMARKED_RULES = ("ice", "no-left-turn")  # any maze can be given one of these
PATTERNS = (
    "odd, even, primes, squares, multiples of N, sums to N, a word, or a list such as 5,10,15"
)
_SHAPES_IN_WORDS = {
    "has_lines": "a regular grid of squares or hexagons, on one level, without weave or wrap",
    "has_tiles": "a regular grid of squares, on one level, without weave or wrap",
    "is_flat": "one level, without weave",
}


def has_logic_rule(layout: Layout) -> bool:
    return layout.rule is not None and layout.rule.name in LOGIC_RULES


def is_puzzle(layout: Layout) -> bool:
    """Whether it is solved move by move, where keys and arrows only close some passages."""
    return layout.rule is not None and layout.rule.name in PUZZLE_RULES


def check_room(name: str, shape: Shape, cells: int) -> None:
    """Refuse a shape in which a logic rule makes no sense, or a size that it cannot search."""
    logic = LOGIC_RULES[name]
    if logic.needs and not getattr(shape, logic.needs):
        raise OptionError(f"the rule {name} needs {_SHAPES_IN_WORDS[logic.needs]}")
    if cells > logic.most_cells:
        raise OptionError(
            f"the rule {name} takes at most {logic.most_cells:,} cells, and this maze has {cells:,}"
        )


def apply_rule(layout: Layout, name: str, marks: list[Mark], setting: str = "") -> Layout:
    """Give the maze a rule whose marks come from outside, and so are checked."""
    from clew.core.validation import check_marks

    if logic := LOGIC_RULES.get(checks.check_choice("rule", name, RULES)):
        check_room(name, get_shape(layout.grid), layout.grid.count_cells())
        if layout.grid.has_seams:
            raise ReadError(f"a maze whose edges wrap round cannot have the rule {name}")
    if not marks and name not in UNMARKED_RULES:
        raise ReadError(
            f"the maze has the rule {name}, but none of the symbols that this rule needs"
        )
    check_marks(layout, marks)
    make = getattr(import_rule(name), logic.class_name if logic else "Keys")
    return layout.with_rule(make(layout.grid, marks, *[setting] * (name == "follow")))


def impose_rule(layout: Layout, name: str) -> Layout:
    """Give a plain maze a rule that needs no marks. Whoever enters by a gap faces inwards."""
    if layout.rule is not None and layout.rule.name == name:
        return layout
    if layout.rule is not None:
        raise OptionError(
            f"this maze already has the rule {layout.rule.name}, and a maze can have only one"
        )
    if checks.check_choice("rule", name, RULES) not in UNMARKED_RULES:
        raise OptionError(
            f"the rule {name} needs symbols that this maze does not have; "
            f"only {' or '.join(UNMARKED_RULES)} can be added to an existing maze"
        )
    check_room(name, get_shape(layout.grid), layout.grid.count_cells())
    marks = import_rule(name).infer_marks(layout) if name == "no-left-turn" else []
    return apply_rule(layout.with_gaps(()), name, marks)


def remove_marks(layout: Layout, gone: list[Mark]) -> Layout:
    """When a rule's last mark goes, so does the rule."""
    if layout.rule is None or not gone:
        return layout
    left = layout.rule.list_marks_without(gone)
    if not left:
        return layout.with_rule(None)
    return apply_rule(layout, layout.rule.name, left, layout.rule.setting)


def import_rule(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name.replace('-', '_')}")
