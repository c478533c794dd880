"""Read the pupils of a class, from a list of names or from a file that a spreadsheet saved."""

import os
import warnings
from collections import Counter
from typing import Any

from clew import checks, files
from clew.books.class_lists.columns import find_pupils
from clew.books.class_lists.pupils import Pupil, make_pupil
from clew.books.class_lists.rows import read_rows
from clew.books.options import MAX_PUZZLES
from clew.errors import OptionError, ReadError

__all__ = ["Pupil", "load_pupils"]


def load_pupils(names: Any) -> list[Pupil]:
    if isinstance(names, str | os.PathLike):
        data = files.read(names)
        try:
            pupils = find_pupils(read_rows(data))
        except ReadError as error:
            raise ReadError(f"cannot use {names} as a list of names: {error.message}") from None
    else:
        pupils = [*map(_check_name, checks.check_iterable("`names`", names, "names"))]
    checks.check_integer("the number of `names`", len(pupils), 1, MAX_PUZZLES)
    return _number_namesakes(pupils)


def _check_name(name: object) -> Pupil:
    try:
        return make_pupil(checks.check_instance("each of the `names`", name, str, "text"))
    except ReadError as error:
        raise OptionError(f"in `names`, {error.message}") from None


def _number_namesakes(pupils: list[Pupil]) -> list[Pupil]:
    """Two pupils may share a name, and each must still find their own answer."""
    totals, seen = Counter(pupil.name for pupil in pupils), Counter[str]()
    if shared := [name for name, total in totals.items() if total > 1]:
        warnings.warn(
            f"{checks.format_value(shared[0])} is listed more than once: "
            "each pupil with that name gets a sheet, with a number after the name",
            stacklevel=2,
        )
    numbered = []
    for pupil in pupils:
        seen[pupil.name] += 1
        numbered.append(pupil._replace(number=seen[pupil.name] * (totals[pupil.name] > 1)))
    return numbered
