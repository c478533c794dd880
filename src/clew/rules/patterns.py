"""The patterns that `follow` takes: a kind of number, or letters or items in a repeating order.

A pattern sorts labels into symbols, and gives the order in which a walker must meet the symbols.
"""

import re
import string
import unicodedata
from collections.abc import Callable
from math import isqrt
from typing import Final, NamedTuple

from clew import checks
from clew.errors import OptionError
from clew.rules import PATTERNS

LONGEST_LABEL: Final = 6
MOST_ITEMS: Final = 100
USUAL_PATTERN: Final = "multiples of 3"
_TABLE_LENGTH: Final = 12  # multiples go as far as a times table does
_SHOWN_ITEMS: Final = 6


class Pattern(NamedTuple):
    name: str  # which `parse_pattern` reads as this same pattern
    instruction: str
    order: list[int]  # of the symbols
    labels: list[list[str]]  # for each symbol; the last ones fit nowhere, and there may be none
    find_symbol: Callable[[str], int]
    items: tuple[str, ...] = ()  # in order, if the pattern has one


def parse_pattern(words: str) -> Pattern:
    words = " ".join(unicodedata.normalize("NFC", words).split())
    plain = words.lower().removesuffix(" numbers")
    if plain in ("odd", "even"):
        rest = int(plain == "odd")
        return _sort_numbers(plain, f"{plain} numbers", lambda n: n % 2 == rest, [*range(1, 100)])
    if plain in ("prime", "primes"):
        return _sort_numbers("primes", "prime numbers", _is_prime, [2, *range(3, 100, 2)])
    if plain in ("square", "squares"):
        near = sorted({n * n + step for n in range(2, _TABLE_LENGTH + 1) for step in range(-3, 4)})
        return _sort_numbers("squares", "square numbers", lambda n: isqrt(n) ** 2 == n, near)
    if found := re.fullmatch(r"multiples? of ([0-9]{1,9})", plain):
        factor = checks.check_integer("the number in multiples of N", int(found[1]), 2, 100)
        table = range(1, _TABLE_LENGTH + 1)
        near = sorted({n * factor + step for n in table for step in (-2, -1, 0, 1, 2)} - {0})
        name = f"multiples of {factor}"
        return _sort_numbers(name, name, lambda n: n % factor == 0, near)
    if found := re.fullmatch(r"sums? (?:to|of) ([0-9]{1,9})", plain):
        return _sort_sums(checks.check_integer("the number in sums to N", int(found[1]), 3, 100))
    return _order_items(words)


def _sort_numbers(name: str, kind: str, fits: Callable[[int], bool], pool: list[int]) -> Pattern:
    def find_symbol(label: str) -> int:
        return int(not (label.isdecimal() and fits(int(label))))

    labels = [[str(n) for n in pool if fits(n) == wanted] for wanted in (True, False)]
    return Pattern(name, f"Step only on {kind}", [0], labels, find_symbol)


def _sort_sums(total: int) -> Pattern:
    def find_symbol(label: str) -> int:
        terms = label.split("+")
        return int(not all(map(str.isdecimal, terms)) or sum(map(int, terms)) != total)

    groups = ([total], [total - 2, total - 1, total + 1, total + 2])
    labels = [[f"{n}+{t - n}" for t in totals for n in range(1, t)] for totals in groups]
    labels[1] = [label for label in labels[1] if len(label) <= LONGEST_LABEL]
    return Pattern(
        f"sums to {total}", f"Step only on sums that make {total}", [0], labels, find_symbol
    )


def _order_items(words: str) -> Pattern:
    is_list = "," in words
    if not is_list and not words.isalpha():
        raise OptionError(f"`follow` takes {PATTERNS}; not {checks.format_value(words)}")
    items = tuple([i.strip() for i in words.split(",") if i.strip()] if is_list else words)
    for item in items:
        if len(item) > LONGEST_LABEL or not item.isprintable() or " " in item:
            raise OptionError(
                f"each item to `follow` must be one word of at most {LONGEST_LABEL} characters, "
                f"not {checks.format_value(item)}"
            )
    symbols = {item: number for number, item in enumerate(dict.fromkeys(items))}
    if len(symbols) < 2 or len(items) > MOST_ITEMS:
        raise OptionError(
            f"`follow` needs from 2 to {MOST_ITEMS} letters or items, not all the same"
        )
    shown = (
        [*items]
        if len(items) <= _SHOWN_ITEMS or not _is_regular(items)
        else [*items[:3], "…", items[-1]]
    )
    listed = ", ".join(shown) if is_list else f"the letters of {words}"
    return Pattern(
        ",".join(items) if is_list else words,
        f"Step on {listed} in order, starting again after the last",
        [symbols[item] for item in items],
        [*[[i] for i in symbols], [i for i in list_decoy_items(items) if i not in symbols]],
        lambda label: symbols.get(label, len(symbols)),
        items,
    )


def _is_regular(items: tuple[str, ...]) -> bool:
    """Whether the items are numbers in equal steps, so that the first few tell the rest."""
    if not all(item.isdecimal() for item in items):
        return False
    return len({int(items[n]) - int(items[n - 1]) for n in range(1, len(items))}) == 1


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


def list_decoy_items(items: tuple[str, ...]) -> list[str]:
    """List numbers that are near the trail's but not in it, or the letters of its alphabet."""
    if all(re.fullmatch("[0-9]+", item) for item in items):
        numbers = {*map(int, items)}
        near = {number + step for number in numbers for step in (-1, 1)} - numbers
        near = {n for n in near if n > 0 and len(str(n)) <= max(map(len, items))}
        return [*map(str, sorted(near if len(near) > 2 else near | numbers))]
    for alphabet in (string.ascii_uppercase, string.ascii_lowercase):
        if set(items) <= set(alphabet):
            return list(alphabet)
    return sorted(set(items))
