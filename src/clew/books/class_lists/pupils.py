"""A pupil is a checked name, which fills the blanks in a caption or in a maze's words."""

import re
import unicodedata
from typing import Any, NamedTuple

from clew import checks
from clew.errors import ReadError

BLANK = re.compile(r"\{(name|first)\}")
_LONGEST_NAME = 80
_NOT_IN_A_NAME = re.compile(r"[\0-\x1f@#=:;<>|£¥§©®±³¹¼½¾¿×÷]")
_LOST_LETTERS = re.compile("[?\ufffd]|[ÃÅ][\x80-\xbf]")


class Pupil(NamedTuple):
    name: str
    first: str
    number: int = 0  # among those of the same name, if there are any

    @property
    def label(self) -> str:
        return f"{self.name} ({self.number})" if self.number else self.name

    def fill_blanks(self, text: Any) -> Any:
        if not isinstance(text, str):
            return text
        return BLANK.sub(lambda blank: self.name if blank[1] == "name" else self.first, text)


def make_pupil(name: str, first: str = "") -> Pupil:
    """Unless the first name is given, it is the first word."""
    name, first = (" ".join(unicodedata.normalize("NFC", each).split()) for each in (name, first))
    if _LOST_LETTERS.search(name):
        raise ReadError(
            f"{checks.format_value(name)} has a garbled letter: "
            "correct it, and save the list as CSV UTF-8"
        )
    if len(name) > _LONGEST_NAME or _NOT_IN_A_NAME.search(name) or not any(map(str.isalpha, name)):
        raise ReadError(f"{checks.format_value(name)} is not a name")
    return Pupil(name, first or name.split()[0])
