"""Turn the library's options into form fields, limited to values that a link may safely hold."""

import re
from ast import literal_eval
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from clew import checks
from clew.errors import ClewError, OptionError
from clew.options import Option, accept_choice, accept_integer, accept_number, get_options
from clew.shapes import NAMED_SHAPES

Values = Mapping[str, str]  # as they stand in the page's address
_LONGEST = 2000  # characters in a value
_ADVICE_FOR_THE_COMMAND = re.compile(r"; (clew icons|use \S+,)[^;]*$")
_FONT_ADVICE = re.compile(r"; choose another font[^;]*$")
_OWN_FONT_ADVICE = ". Drop a font that has it on this page, or choose one under “Font”"


class Conflict(NamedTuple):
    """Two fields that cannot both be set. An empty list stands for every value but the usual."""

    field: str
    own: tuple[str, ...]  # the declaring field's values for which it holds
    theirs: tuple[str, ...]


class Field(NamedTuple):
    label: str
    option: Option
    control: str = ""  # where the option's kind does not settle it
    replaces: tuple[str, ...] = ()  # the fields that setting this one empties
    alias: str = ""  # what the library's conflicts and messages call it, if that differs
    conflicts: tuple[Conflict, ...] = ()
    prevails: tuple[str, ...] = ()  # choices that empty the fields in their way, and `replaces`
    examples: tuple[str, ...] = ()

    @property
    def needs(self) -> Values:
        """The other fields' values without which the page hides this one. Empty stands for any."""
        return dict(pair for need in self.option.needs for pair in product(*need))

    def describe(self) -> dict[str, Any]:
        """Return what the page needs to build this field's control, without what is empty."""
        option, kind = self.option, self.option.kind
        own = "choice" if kind.choices else "number" if kind.span else "text"
        facts = {
            "label": self.label,
            "help": option.help,
            "control": self.control or (own if kind.metavar else "flag"),
            "choices": kind.choices,
            "span": kind.span,
            "step": 0.05 if kind.parse is float else 1,
            "usual": "" if option.default is None else _format_default(option.default),
            "hint": "" if ";" in option.usual else option.usual or kind.values,
            "replaces": self.replaces,
            "conflicts": self.conflicts,
            "prevails": self.prevails,
            "examples": self.examples,
            "needs": self.needs,
        }
        return {name: fact for name, fact in facts.items() if fact}

    def parse_value(self, name: str, typed: str) -> Any:
        """Parse and check the typed text. It is never taken for a function's or a file's name."""
        kind = self.option.kind
        if len(typed) > _LONGEST:
            raise OptionError(f"`{name}` may have at most {_LONGEST:,} characters")
        if not kind.metavar:
            return checks.check_choice(f"`{name}`", typed, ("yes", "no")) == "yes"
        if self.control in ("several", "chips"):
            return [kind.check(f"`{name}`", part) for part in typed.split(",")]
        value: Any = typed
        if kind.parse in (int, float):
            with suppress(ValueError):  # the check then says what is wrong
                value = kind.parse(typed)
        elif kind.metavar == "X,Y":
            return kind.parse(typed)
        if kind.span or kind.choices:
            kind.check(f"`{name}`", value)
        return value


Form = Mapping[str, Field]


def make_field(
    declaration: type,
    name: str,
    label: str = "",
    among: Collection[str] = (),
    within: tuple[float, float] | None = None,
    help: str = "",
    **more: Any,
) -> dict[str, Field]:
    option = narrow_option(get_options(declaration)[name], among, within)
    option = option._replace(help=help or option.help)
    return {name: Field(label or name.replace("_", " ").capitalize(), option, **more)}


def link_conflicts(form: Form) -> Form:
    """Tell each field of those that the library would refuse beside it, unless they take turns."""
    found: dict[str, list[Conflict]] = {name: [] for name in form}
    for name, own in form.items():
        for others, when, _ in own.option.conflicts:
            for other in find_fields(form, others):
                if other in own.replaces and name in form[other].replaces:
                    continue
                theirs = _list_unusual_shapes(form[other])
                found[name].append(Conflict(other, when, theirs))
                found[other].append(Conflict(name, theirs, when))
        for other, mine, theirs in own.conflicts:
            found[name].append(Conflict(other, mine, theirs))
            found[other].append(Conflict(name, theirs, mine))
    return {name: own._replace(conflicts=(*found[name],)) for name, own in form.items()}


def _list_unusual_shapes(field: Field) -> tuple[str, ...]:
    """Squares conflict with nothing, whether or not they are the field's default."""
    return tuple(
        own for own in field.option.kind.choices if own in NAMED_SHAPES and own != "square"
    )


def find_fields(form: Form, options: Iterable[str]) -> list[str]:
    """Return the names of the form's fields that stand for these options."""
    names = {own.alias: name for name, own in form.items()} | {name: name for name in form}
    return [names[option] for option in options if option in names]


def narrow_option(
    option: Option, among: Collection[str] = (), within: tuple[Any, Any] | None = None
) -> Option:
    if among:
        return option._replace(kind=accept_choice(among))
    if within:
        kind = (
            accept_integer(*within)
            if option.kind.parse is int
            else accept_number(*within, option.kind.metavar)
        )
        return option._replace(kind=kind)
    return option


def parse_values(form: Form, values: Values) -> dict[str, Any]:
    """Turn a form's values into the library's keywords. Empty values are left out."""
    for name in values.keys() - form.keys():
        raise OptionError(f"the link has an unknown option: {checks.format_value(name)}")
    return {name: form[name].parse_value(name, typed) for name, typed in values.items() if typed}


def format_error(error: ClewError, form: Form) -> str:
    """Format the error as a sentence that names each option and choice as the page does."""

    def spell(name: str, literal: str | None) -> str:
        labels = [form[own].label for own in find_fields(form, [name])]
        label = f"“{labels[0] if labels else format_choice(name)}”"
        if literal is None:
            return label
        is_text = literal[0] in "'\""  # a number or a pixel reads well as it is
        return f"{label} set to {format_choice(literal_eval(literal)) if is_text else literal}"

    message = _ADVICE_FOR_THE_COMMAND.sub("", error.spelled(spell))
    message = _FONT_ADVICE.sub(_OWN_FONT_ADVICE, message)
    return message[:1].upper() + message[1:] + "." * (message[-1:] not in ".?")


def format_choice(name: object) -> str:
    return re.sub("[-_]", " ", str(name)).capitalize()


def _format_default(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
