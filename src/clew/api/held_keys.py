"""Read the `held` argument, which names the keys that a walker already has."""

from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING, TypeAlias

from clew import checks
from clew.core.emblems import EMBLEMS
from clew.core.layout import Layout
from clew.core.rule import KEY, Mark
from clew.errors import OptionError
from clew.rules import remove_marks

if TYPE_CHECKING:
    from clew.formats.features import Key

Held: TypeAlias = "int | Iterable[Key | str | int] | None"


def list_held_keys(layout: Layout, held: object) -> list[Mark]:
    """Read `held` as a bit field, as in a `Session`, or as a list of keys, colours or numbers."""
    keys = [mark for mark in layout.marks if mark.role == KEY]
    if isinstance(held, Integral):
        bits = checks.check_integer("`held`, as a bit field of keys,", held, 0, 2 ** len(keys) - 1)
        return [key for index, key in enumerate(keys) if bits >> index & 1]
    colors = [EMBLEMS[key.number].name for key in keys]
    chosen = set()
    for item in checks.check_iterable("`held`", held, "keys, their colours or their numbers"):
        if not keys:
            raise OptionError("`held` names a key, but this maze has none")
        if isinstance(item, Integral):
            chosen.add(checks.check_integer("a key's number in `held`", item, 0, len(keys) - 1))
        else:
            chosen.add(
                colors.index(checks.check_choice("key", getattr(item, "color", item), colors))
            )
    return [keys[index] for index in sorted(chosen)]


def open_doors(layout: Layout, held: object) -> Layout:
    """Return the maze without the held keys and their doors."""
    return layout if held is None else remove_marks(layout, list_held_keys(layout, held))
