"""Load a user's own theme from TOML or from a dictionary. docs/art.md lists its keys."""

import os
from collections.abc import Mapping
from functools import partial
from typing import Any

from clew import checks, toml_files
from clew.errors import OptionError
from clew.render import colors
from clew.render.theme import LOOKS, THEMES, Theme

_ROLES = ("verge", "wall", "outline", "route", "stairs", "start", "finish", "keys")
_COLORS = {
    "background": colors.parse_or_none,
    "floor": colors.parse_or_none,
    **dict.fromkeys(_ROLES, colors.parse),
}
_WEIGHT = partial(checks.check_number, least=0.2, most=4)
_OTHERS: dict[str, Any] = {
    "look": partial(checks.check_choice, choices=LOOKS),
    "wall_weight": _WEIGHT,
    "route_weight": _WEIGHT,
}


def load_theme(name: str, value: Any) -> Theme:
    """Return the theme for a built-in name, a TOML file, or a dictionary of keys."""
    if isinstance(value, str) and value.lower() in THEMES:
        return THEMES[value.lower()]
    if isinstance(value, Mapping):
        return _parse_theme(value, "the theme")
    is_file = isinstance(value, str) and (os.path.exists(value) or value.lower().endswith(".toml"))
    if is_file or isinstance(value, os.PathLike):
        return _parse_theme(toml_files.read(value), str(value))
    raise OptionError(
        f"unknown theme {checks.format_value(value)}; "
        f"choose from {', '.join(THEMES)}, or a TOML file"
    )


def _parse_theme(table: Mapping[Any, Any], place: str) -> Theme:
    given = toml_files.check_keys(table, ["base", *_COLORS, *_OTHERS], place)
    with toml_files.prefix_errors(place):
        base = THEMES[checks.check_choice("base", given.pop("base", "plain"), THEMES)]
        others = {key: check(key, given.pop(key)) for key, check in _OTHERS.items() if key in given}
        own = {role: _COLORS[role](role, color) for role, color in given.items()}
    return base._replace(**others).with_colors(own)
