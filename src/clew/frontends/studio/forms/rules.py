"""The fields for logic rules, which Make and Book share."""

from clew.frontends.studio.fields import Conflict, Field, narrow_option
from clew.options import Option, require
from clew.rules import LOGIC_RULES, PUZZLE_RULES
from clew.shapes import NAMED_SHAPES

_PATTERNS = ("multiples of 7", "odd", "primes", "sums to 10", "CLEW", "5,10,15,20")


def make_rule_fields(
    rule: Option,
    follow: Option,
    shape_field: str,
    conflicts: tuple[Conflict, ...] = (),
    replaces: tuple[str, ...] = (),
    control: str = "",
) -> dict[str, Field]:
    """Choosing a rule clears whatever stands in its way, so that it gives a puzzle at once."""
    rule = narrow_option(rule, among=LOGIC_RULES)
    follow = follow._replace(
        help="What each step must land on: a kind of number, the letters of a word, or a list "
        "separated by commas.",
        usual="multiples of 3",
        conflicts=(),  # they are the rule's
        needs=require("rule", values=["follow"]),
    )
    conflicts = (*conflicts, *_list_shape_conflicts(shape_field))
    return {
        "rule": Field("Rule", rule, control, replaces, conflicts=conflicts, prevails=PUZZLE_RULES),
        "follow": Field("Step on", follow, examples=_PATTERNS),
    }


def _list_shape_conflicts(field: str) -> list[Conflict]:
    found = []
    for need in sorted({logic.needs for logic in LOGIC_RULES.values()} - {""}):
        rules = tuple(name for name, logic in LOGIC_RULES.items() if logic.needs == need)
        if unfit := tuple(name for name, shape in NAMED_SHAPES.items() if not getattr(shape, need)):
            found.append(Conflict(field, rules, unfit))
    return found
