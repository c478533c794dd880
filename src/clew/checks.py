"""Validate arguments. Each check returns the value ready for use, or raises a one-line error."""

import operator
import os
from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from clew.errors import OptionError

Kind = TypeVar("Kind")

LARGEST_SEED = 2**64 - 1


def format_value(value: object) -> str:
    """Format a value for a message: short, and with no control characters."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a number of over 30 digits"
    text = " ".join(repr(value).splitlines())
    return text if len(text) <= 60 else text[:57] + "..."


def check_integer(name: str, value: Any, least: int, most: int) -> int:
    try:
        number = operator.index(None if isinstance(value, bool) else value)  # type: ignore[arg-type]
    except TypeError:
        raise OptionError(f"{name} must be a whole number, not {format_value(value)}") from None
    if not least <= number <= most:
        raise OptionError(f"{name} must be from {least:,} to {most:,}, not {format_value(number)}")
    return number


def check_number(name: str, value: Any, least: float, most: float) -> float:
    try:
        if not isinstance(value, bool) and least <= value <= most:
            return float(value)
    except (TypeError, ValueError):
        pass
    raise OptionError(
        f"{name} must be a number from {least:g} to {most:g}, not {format_value(value)}"
    )


def check_choice(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"unknown {name} {format_value(value)}; choose from {', '.join(choices)}")
    return value


def check_character(name: str, value: object) -> str:
    if not isinstance(value, str) or len(value) != 1 or not value.isprintable():
        raise OptionError(f"{name} must be one printable character, not {format_value(value)}")
    return value


def check_flag(name: str, value: Any) -> bool:
    """Accept True or False, and also 1 or 0 of any type, as NumPy gives them."""
    if isinstance(value, Hashable) and value in (True, False):
        return bool(value)
    raise OptionError(f"{name} must be True or False, not {format_value(value)}")


def check_path(name: str, value: Any) -> str:
    with suppress(TypeError, UnicodeError):
        if not isinstance(value, bytes) and (raw := os.fsencode(value)) and b"\0" not in raw:
            return os.fsdecode(value)
    raise OptionError(f"{name} must be the name of a file, not {format_value(value)}")


def check_iterable(name: str, value: Any, described: str) -> Iterator[Any]:
    with suppress(TypeError):
        if not isinstance(value, str | bytes):
            return iter(value)  # type: ignore[no-any-return]
    raise OptionError(f"{name} must be a list of {described}, not {format_value(value)}")


def check_instance(name: str, value: object, kind: type[Kind], described: str) -> Kind:
    if not isinstance(value, kind):
        raise OptionError(f"{name} must be {described}, not {format_value(value)}")
    return value


def check_position(role: str, value: Any) -> tuple[int, ...]:
    try:
        numbers = tuple(map(operator.index, value))
    except TypeError:
        numbers = ()
    if not 2 <= len(numbers) <= 3 or sum(map(abs, numbers)) > 2**31:
        raise OptionError(
            f"the {role} must be a position such as (3, 4), not {format_value(value)}"
        )
    return numbers


def check_positions(role: str, value: Any) -> tuple[tuple[int, ...], ...]:
    """Accept one position or several."""
    is_list = isinstance(value, list | tuple) or getattr(value, "ndim", 0) == 2
    if is_list and len(value) and all(isinstance(item, Iterable) for item in value):
        return tuple(check_position(role, item) for item in value)
    return (check_position(role, value),)


def check_option_names(owner: str, given: Iterable[str], taken: Collection[str]) -> None:
    """Refuse the first option in `given` that `owner` does not take."""
    for option in given:
        if option not in taken:
            offer = "; it takes " + ", ".join(f"`{name}`" for name in taken) if taken else ""
            raise OptionError(f"{owner} does not take the option `{option}`{offer}")


def resolve_seed(seed: Any) -> int:
    if type(seed) is int and 0 <= seed <= LARGEST_SEED:
        return seed
    if seed is None:
        return int.from_bytes(os.urandom(8))
    return check_integer("`seed`", seed, 0, LARGEST_SEED)


def format_count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
