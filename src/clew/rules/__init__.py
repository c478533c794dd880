"""The rules that a maze can have, one in each file, with their registry and their search.

A rule's file has a subclass of `core.rule.Rule`. If `rule=` can choose it, the file also has
`place_marks(layout, rng)`, which gives the maze that rule, or None if another maze is needed.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from clew import checks
from clew.core.layout import Layout
from clew.core.rng import Rng
from clew.core.rule import Mark


class RuleEntry(NamedTuple):
    class_name: str
    json_version: int = 3  # the first that can hold it


CHOOSABLE_RULES = {"one-way": RuleEntry("OneWay")}
RULES = {"keys": RuleEntry("Keys", json_version=2), **CHOOSABLE_RULES}


def apply_rule(layout: Layout, name: str, marks: list[Mark]) -> Layout:
    """Give the maze a rule whose marks come from outside, and so are checked."""
    from clew.core.validation import check_marks

    entry = RULES[checks.check_choice("rule", name, RULES)]
    check_marks(layout, marks)
    return layout.with_rule(getattr(_import_rule(name), entry.class_name)(layout.grid, marks))


def place_rule(layout: Layout, name: str, rng: Rng) -> Layout | None:
    place_marks: Callable[[Layout, Rng], Layout | None] = _import_rule(name).place_marks
    return place_marks(layout, rng)


def remove_marks(layout: Layout, gone: list[Mark]) -> Layout:
    """When a rule's last mark goes, so does the rule."""
    if layout.rule is None or not gone:
        return layout
    left = layout.rule.list_marks_without(gone)
    return apply_rule(layout, layout.rule.name, left) if left else layout.with_rule(None)


def _import_rule(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name.replace('-', '_')}")
