"""An option is declared once, as a field of a TypedDict: `Annotated[type, Option(...)]`.

Its keyword's type, its check, its default, its flag, its help and its row in the docs all come
from there. The first line of the class's docstring is the heading that it stands under.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from clew import checks

Settings = Mapping[str, Any]  # a checked value, or the default, for every option of a declaration


class Kind(NamedTuple):
    """What an option may be. `check(name, value)` refuses a value, or returns it ready for use."""

    check: Callable[[str, Any], Any]
    metavar: str  # empty for a flag that takes no value
    values: str = ""  # the range, in words
    parse: Callable[[str], Any] = str  # from the command line
    choices: tuple[str, ...] = ()
    is_open: bool = False  # there are other values besides the choices
    repeats: bool = False  # the flag may be given several times
    span: tuple[float, float] | None = None  # a number's least and most


class Option(NamedTuple):
    help: str
    kind: Kind
    default: Any = None
    unless: Mapping[str, Any] = {}  # other defaults, for a format or a style
    usual: str = ""  # the default in words, where it depends on other options
    flags: str = ""  # where they are more than the keyword with hyphens
    has_flag: bool = True

    def default_in_words(self) -> str:
        if self.usual or not self.kind.metavar or self.default is None:
            return self.usual
        others = [f"{value} in {case}" for case, value in self.unless.items()]
        return "; ".join([str(self.default), *others])


def flag_of(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")


def short_flag(name: str) -> str:
    return {"width": "-W", "height": "-H", "algorithm": "-A"}.get(name) or flag_of(name)


def command_line(words: list[str], given: Mapping[str, Any]) -> str:
    """The command that has these values for its options."""
    import shlex

    for name, value in given.items():
        for each in value if isinstance(value, list) else [value]:
            text = ",".join(map(str, each)) if isinstance(each, tuple) else str(each)
            if isinstance(each, bool):
                words = [*words, short_flag(name if each else f"no_{name}")]
            else:
                words = [*words, short_flag(name), text]
    return shlex.join(["clew", *words])


def whole(least: int, most: int) -> Kind:
    check = partial(checks.whole, least=least, most=most)
    return Kind(check, "N", f"{least:,} to {most:,}", int, span=(least, most))


def number(least: float, most: float, metavar: str) -> Kind:
    check = partial(checks.between, least=least, most=most)
    return Kind(check, metavar, f"{least:,.10g} to {most:,.10g}", float, span=(least, most))


def choice(names: Collection[str]) -> Kind:
    return Kind(lambda name, value: checks.one_of(name, value, names), "NAME", choices=(*names,))


def text(metavar: str) -> Kind:
    return Kind(lambda name, value: checks.instance(name, value, str, "text"), metavar)


def checked_later(metavar: str) -> Kind:
    """For a value that only the code which uses it can judge."""
    return Kind(lambda name, value: value, metavar)


FLAG = Kind(checks.flag, "")
CHARACTER = Kind(checks.character, "CHAR")
FILE = Kind(checks.path, "FILE")
SEED = whole(0, checks.LARGEST_SEED)._replace(values="0 to 2^64-1")


@cache
def declared(declaration: type) -> dict[str, Option]:
    return {name: hint.__metadata__[0] for name, hint in declaration.__annotations__.items()}


def settled(owner: str, declaration: type, given: Mapping[str, Any], case: str = "") -> Settings:
    """Check what was given, and add the defaults for `case`. None counts as not given."""
    settings = _defaults(declaration, case)
    if given:
        options, settings = declared(declaration), dict(settings)
        for name, value in given.items():
            if name not in options:
                checks.only(owner, given, options)
            if value is not None:
                settings[name] = options[name].kind.check(f"`{name}`", value)
    return settings


@cache
def _defaults(declaration: type, case: str) -> Settings:
    found = {}
    for name, option in declared(declaration).items():
        default = option.unless.get(case, option.default)
        found[name] = None if default is None else option.kind.check(name, default)
    return found
