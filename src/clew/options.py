"""An option is declared once, as a field of a TypedDict: `Annotated[type, Option(...)]`.

Its keyword's type, its check, its default, its conflicts and needs, its flag, its help and its row
in the docs all come from there. The first line of the class's docstring is the heading that it
stands under.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from clew import checks
from clew.errors import OptionError

Settings = Mapping[str, Any]  # a checked value, or the default, for every option of a declaration
Typed = TypeVar("Typed")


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


class Conflict(NamedTuple):
    """Options that may not be set beside the one that declares this."""

    others: tuple[str, ...]
    when: tuple[str, ...]  # the declaring option's values for which it holds; all, if empty
    reason: str


class Need(NamedTuple):
    """Options of which one must be set beside the one that declares this."""

    others: tuple[str, ...]
    value: str  # what it must be set to; anything, if empty


class Option(NamedTuple):
    help: str
    kind: Kind
    default: Any = None
    unless: Mapping[str, Any] = {}  # other defaults, for a format or a style
    usual: str = ""  # the default in words, where it depends on other options
    flags: str = ""  # where they are more than the keyword with hyphens
    has_flag: bool = True
    conflicts: tuple[Conflict, ...] = ()
    needs: tuple[Need, ...] = ()

    def is_set(self, value: object) -> bool:
        """An option that is off, or at its default, has no conflicts or needs, and meets none."""
        if value is None or value is False:
            return False
        return self.default is None or value != self.default

    def explain(self, offered: Collection[str]) -> str:
        """The help, and then the needs and conflicts among the options that are `offered`."""
        sentences = [self.help]
        for others, value in self.needs:
            if flags := [f"{flag_of(name)} {value}".strip() for name in others if name in offered]:
                sentences.append(f"Only with {_join(flags)}.")
        for others, when, _ in self.conflicts:
            if flags := [flag_of(name) for name in others if name in offered]:
                opening = f"With {_join(when)}, no" if when else "Not with"
                sentences.append(f"{opening} {_join(flags)}.")
        return " ".join(sentences)

    def default_in_words(self) -> str:
        if self.usual or not self.kind.metavar or self.default is None:
            return self.usual
        others = [f"{value} in {case}" for case, value in self.unless.items()]
        return "; ".join([str(self.default), *others])


def exclude(*others: str, when: Collection[str] = (), reason: str = "") -> tuple[Conflict, ...]:
    """An option's `conflicts`; add two for more. Each holds both ways, so one side declares it."""
    return (Conflict(others, (*when,), reason),)


def require(*others: str, value: str = "") -> tuple[Need, ...]:
    """An option's `needs`; add two for more."""
    return (Need(others, value),)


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


def make_settings(
    make: Callable[..., Typed], declaration: type, owner: str, given: Settings, case: str = ""
) -> Typed:
    """Check what was given, alone and together, and `make` a class that has the same fields."""
    values = settled(owner, declaration, given, case)
    check_combination(declared(declaration), {name: values[name] for name in given})
    return make(**values)


def check_combination(options: Mapping[str, Option], values: Settings) -> None:
    """Refuse the first conflict among the values, or the first need that they do not meet."""
    for name, value in values.items():
        if not options[name].is_set(value):
            continue
        if conflict := find_conflict(name, options, values):
            raise OptionError(conflict)
        for others, wanted in options[name].needs:
            if not any(_meets_need(options[each], values.get(each), wanted) for each in others):
                raise OptionError(f"`{name}` goes with {_join([_mark(o, wanted) for o in others])}")


def find_conflict(name: str, options: Mapping[str, Option], values: Settings) -> str | None:
    """A message for the first of the option's own conflicts that the other values bring about."""
    for others, when, reason in options[name].conflicts:
        if when and values.get(name) not in when:
            continue
        for other in others:
            if other in values and options[other].is_set(values[other]):
                own = _mark(name, values[name] if when else None)
                theirs = _mark(other, values[other] if options[other].default else None)
                return f"{own} does not go with {theirs}{reason and ': '}{reason}"
    return None


def _meets_need(option: Option, value: object, wanted: str) -> bool:
    return (value or option.default) == wanted if wanted else option.is_set(value)


def _mark(name: str, value: object) -> str:
    """An option as a message names it: with its value, if that is a word."""
    return f"`{name}={value!r}`" if value and isinstance(value, str) else f"`{name}`"


def _join(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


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
