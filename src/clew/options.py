"""An option is declared once, as a field of a TypedDict: `Annotated[type, Option(...)]`.

Its keyword's type, its check, its default, its conflicts and needs, its flag, its help and its row
in the docs all come from there. The class's docstring is its heading in
`--help`. The code reads the checked values from a typed object, which `make_settings` makes.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from itertools import product, starmap
from typing import Any, NamedTuple, Self, TypeVar, dataclass_transform

from clew import checks
from clew.errors import OptionError

Typed = TypeVar("Typed")
Values = Mapping[str, Any]  # by the options' keywords

_VALUES_BY_METAVAR = {
    "": "on or off",
    "CHAR": "one character",
    "COLOR": "a hex code or a CSS colour name",
    "FILE": "a file name",
    "TEXT": "any text",
    "WORDS": "any text",
    "X,Y": "a position, such as 3,4",
}
_CASES = {"blocks": "--style blocks", "cut": "--cut", "3d": "--view 3d"}  # the rest are formats


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Settings:
    """A subclass gives the type of each checked value of one declaration, and inherits as it does.

    Type checkers take it for a frozen dataclass. A real one would slow the command's start.
    """

    def __init__(self, **values: object) -> None:
        self.__dict__ = values

    def replace(self, **changes: object) -> Self:
        return type(self)(**vars(self) | changes)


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

    def describe(self) -> str:
        """Say which values are allowed, even where the metavar makes that obvious in `--help`."""
        if stated := ", ".join(self.choices) or self.values:
            return stated
        if self.span:
            return f"{self.span[0]} or more" if self.parse is int else "a number"
        return _VALUES_BY_METAVAR.get(self.metavar, "")


class Conflict(NamedTuple):
    """Options that may not be set beside the one that declares this."""

    others: tuple[str, ...]
    when: tuple[str, ...]  # the declaring option's values for which it holds; all, if empty
    reason: str


class Need(NamedTuple):
    """Options of which one must be set beside the one that declares this."""

    others: tuple[str, ...]
    values: tuple[str, ...]  # what it may be set to; an empty text stands for anything


class Option(NamedTuple):
    help: str  # `-h` shows only its first sentence
    kind: Kind
    default: Any = None
    unless: Mapping[str, Any] = {}  # other defaults, for a format or a style
    usual: str = ""  # the default in a few words, which the studio shows in an empty control
    without: str = ""  # what happens without the option, where no default value says it
    flags: str = ""  # where they are more than the keyword with hyphens
    has_flag: bool = True
    conflicts: tuple[Conflict, ...] = ()
    needs: tuple[Need, ...] = ()

    def is_set(self, value: object) -> bool:
        """An option that is off, or at its default, has no conflicts or needs, and meets none."""
        if value is None or value is False:
            return False
        return self.default is None or value != self.default

    def describe_needs(self, offered: Collection[str], quote: str = "") -> list[str]:
        """Return a sentence for each need. Only the options that are `offered` are named."""
        alternatives = (
            [f"{format_flag(n)} {v}".strip() for n, v in product(*need) if n in offered]
            for need in self.needs
        )
        return [f"Requires {join_words(flags, quote=quote)}." for flags in alternatives if flags]

    def group_conflicts(self, offered: Collection[str]) -> dict[tuple[str, ...], list[str]]:
        """Return the `offered` flags that conflict, keyed by the values that they conflict with."""
        found: dict[tuple[str, ...], list[str]] = {}
        for others, when, _ in self.conflicts:
            if flags := [format_flag(name) for name in others if name in offered]:
                found.setdefault(when, []).extend(flags)
        return found

    def describe_default(self) -> str:
        if self.without or self.usual:
            return self.without or self.usual
        if not self.kind.metavar:
            return "on" if self.default else "off"
        others = ", ".join(
            f"{value} with {_CASES.get(case, f'--format {case}')}"
            for case, value in self.unless.items()
        )
        return "" if self.default is None else f"{self.default}{others and f' ({others})'}"


def exclude(*others: str, when: Collection[str] = (), reason: str = "") -> tuple[Conflict, ...]:
    """Declare `conflicts`, joined with +. Each holds both ways, so only one side declares it."""
    return (Conflict(others, (*when,), reason),)


def require(*others: str, values: Collection[str] = ("",)) -> tuple[Need, ...]:
    """Declare `needs`, joined with +."""
    return (Need(others, (*values,)),)


def format_flag(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")


def format_short_flag(name: str) -> str:
    return {"width": "-W", "height": "-H", "algorithm": "-A"}.get(name) or format_flag(name)


def format_command(words: list[str], given: Values) -> str:
    """Return the shell command that gives its options these values."""
    import shlex

    for name, value in given.items():
        for each in value if isinstance(value, list) else [value]:
            text = ",".join(map(str, each)) if isinstance(each, tuple) else str(each)
            if isinstance(each, bool):
                words = [*words, format_short_flag(name if each else f"no_{name}")]
            else:
                words = [*words, format_short_flag(name), text]
    return shlex.join(["clew", *words])


def accept_integer(least: int, most: int) -> Kind:
    check = partial(checks.check_integer, least=least, most=most)
    return Kind(check, "N", f"{least:,} to {most:,}", int, span=(least, most))


def accept_number(least: float, most: float, metavar: str) -> Kind:
    check = partial(checks.check_number, least=least, most=most)
    return Kind(check, metavar, f"{least:,.10g} to {most:,.10g}", float, span=(least, most))


def accept_choice(names: Collection[str]) -> Kind:
    return Kind(
        lambda name, value: checks.check_choice(name, value, names), "NAME", choices=(*names,)
    )


def accept_text(metavar: str) -> Kind:
    return Kind(lambda name, value: checks.check_instance(name, value, str, "text"), metavar)


def accept_anything(metavar: str, values: str = "") -> Kind:
    """Accept any value, for an option that only the code which uses it can check."""
    return Kind(lambda name, value: value, metavar, values)


FLAG = Kind(checks.check_flag, "")
CHARACTER = Kind(checks.check_character, "CHAR")
FILE = Kind(checks.check_path, "FILE")
FONTS = Kind(checks.check_path, "FONT", "a font file or name, or several separated by commas")
SEED = accept_integer(0, checks.LARGEST_SEED)._replace(values="0 to 2^64-1")


@cache
def get_options(declaration: type) -> dict[str, Option]:
    return {name: hint.__metadata__[0] for name, hint in declaration.__annotations__.items()}


@cache
def get_defaults(declaration: type, case: str) -> Values:
    """Return every option's checked default. `case` picks among those in `Option.unless`."""
    found = {}
    for name, option in get_options(declaration).items():
        default = option.unless.get(case, option.default)
        found[name] = None if default is None else option.kind.check(name, default)
    return found


def make_settings(
    make: Callable[..., Typed], declaration: type, owner: str, given: Values, case: str = ""
) -> Typed:
    """Check what was given, add the defaults, and `make` a class that has the same fields."""
    return make(**{**get_defaults(declaration, case), **check_options(declaration, owner, given)})


def check_options(declaration: type, owner: str, given: Values) -> Values:
    """Check the values alone and together, and return them ready for use. None is left out."""
    options, values = get_options(declaration), {}
    for name, value in given.items():
        if name not in options:
            checks.check_option_names(owner, given, options)
        if value is not None:
            values[name] = options[name].kind.check(f"`{name}`", value)
    check_combination(options, values)
    return values


def check_combination(options: Mapping[str, Option], values: Values) -> None:
    """Refuse the first conflict among the values, or the first need that they do not meet."""
    for name, value in values.items():
        option = options[name]
        if not ((option.conflicts or option.needs) and option.is_set(value)):
            continue
        if conflict := find_conflict(name, options, values):
            raise OptionError(conflict)
        for need in option.needs:
            if not any(_meets_need(options[n], values.get(n), v) for n, v in product(*need)):
                wanted = join_words([*starmap(_format_option, product(*need))])
                raise OptionError(f"`{name}` requires {wanted}")


def find_conflict(name: str, options: Mapping[str, Option], values: Values) -> str | None:
    """Return a message for the first of the option's conflicts that the values cause."""
    for others, when, reason in options[name].conflicts:
        if when and values.get(name) not in when:
            continue
        for other in others:
            if other in values and options[other].is_set(values[other]):
                own = _format_option(name, values[name] if when else None)
                theirs = _format_option(other, values[other] if options[other].default else None)
                return f"{own} cannot be combined with {theirs}{reason and ': '}{reason}"
    return None


def _meets_need(option: Option, value: object, wanted: str) -> bool:
    return (value or option.default) == wanted if wanted else option.is_set(value)


def _format_option(name: str, value: object) -> str:
    """Name an option for a message, with its value if that is a word."""
    return f"`{name}={value!r}`" if value and isinstance(value, str) else f"`{name}`"


def join_words(words: Sequence[str], conjunction: str = "or", quote: str = "") -> str:
    words = [f"{quote}{word}{quote}" for word in words]
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
