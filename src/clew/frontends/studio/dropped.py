"""Keep the files that the user has dropped on the page in a folder, where the library reads them.

The page names one as file:DIGEST/NAME, to tell apart two files of one name.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from clew import checks
from clew.errors import OptionError
from clew.frontends.studio.fields import Values

Files = Mapping[str, bytes]  # by the name of their field

NO_FILES: Files = {}
FILE = "file:"
_KINDS = {
    **dict.fromkeys(("mask", "picture", "reveal", "portrait", "cover_picture"), "picture"),
    "font": "font",
    "names": "class list",
}
_LONGEST_NAME = 60


def check_files(values: Values, files: Files) -> None:
    for field, value in _select_files(values).items():
        if field not in files:
            shown = checks.format_value(value.rpartition("/")[2].removeprefix(FILE))
            raise OptionError(
                f"a link cannot include your {_KINDS[field]}: choose {shown} again for `{field}`"
            )


def name_files(values: Values) -> dict[str, str]:
    """Return each field's file in the folder, by a name that is never a path or a flag."""
    names: dict[str, str] = {}
    for field, value in _select_files(values).items():
        given = value.removeprefix(FILE).rpartition("/")[2]
        plain = re.sub(r"[^\w .-]", "_", given)[-_LONGEST_NAME:]
        plain = "_" * (not plain[:1].isalnum()) + plain
        is_taken = any(own == plain and values[other] != value for other, own in names.items())
        names[field] = f"{field}-{plain}" if is_taken else plain
    return names


@contextmanager
def enter_folder(values: Values, files: Files) -> Iterator[None]:
    """A file that is there already is left alone, so that a large font is not read again."""
    wanted = {name: files[field] for field, name in name_files(values).items() if field in files}
    if not wanted:
        yield
        return
    with chdir(_make_folder().name):
        for path in [*Path().iterdir()]:
            if path.read_bytes() != wanted.get(path.name):
                path.unlink()
        for name, content in wanted.items():
            if not Path(name).exists():
                Path(name).write_bytes(content)
        yield


def _select_files(values: Values) -> dict[str, str]:
    return {field: values[field] for field in _KINDS if values.get(field, "").startswith(FILE)}


@cache
def _make_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory()
