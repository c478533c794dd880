"""Search the Material Design Icons by name, and load their outlines."""

import os
from functools import cache, lru_cache
from importlib.util import find_spec

from clew import checks
from clew.errors import OptionError
from clew.plane.figures import Figure
from clew.render import fonts

PREFIX = "icon:"


def plain_name(name: str) -> str:
    """Spell a name as the icon font does."""
    words = name.strip().lower().removeprefix(PREFIX).removeprefix("mdi-")
    return "-".join(words.replace("_", " ").split())


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(set(_font().glyphs.values()) - {"blank"}))


def search(word: str) -> list[str]:
    """List the names that hold all the given words, the best first."""
    words = plain_name(word).split("-")
    found = [name for name in names() if all(word in name for word in words)]
    if not any(words):
        return found
    return sorted(found, key=lambda name: (not set(words) <= set(name.split("-")), len(name)))


def no_such(word: str, advice: str = "clew icons WORD searches the names") -> OptionError:
    from difflib import get_close_matches

    near = search(word)[:4] or get_close_matches(plain_name(word), names(), 4, 0.65)
    hint = f"did you mean {', '.join(near)}?" if near else advice
    return OptionError(f"there is no icon {checks.shown(plain_name(word))}; {hint}")


@lru_cache(256)
def figure(name: str) -> Figure:
    if plain_name(name) not in names():
        raise no_such(name)
    return Figure.of(_font().glyph(plain_name(name)))


@cache
def _font() -> fonts.Font:
    package = find_spec("fonticon_mdi7")  # importing it would build a class of 7,000 names
    assert package is not None and package.origin is not None
    folder = os.path.dirname(package.origin)
    return fonts.load(os.path.join(folder, "fonts", "materialdesignicons-webfont.ttf"))
