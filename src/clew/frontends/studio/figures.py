"""Check and supply the icon, words or uploaded file behind a mask, hidden picture or portrait."""

import re
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from clew import checks
from clew.errors import OptionError

Files = Mapping[str, bytes]  # by the name of their field

NO_FILES: Files = {}
FILE = "file:"
_SOURCES = {"mask": ("icon:", FILE), "reveal": ("icon:", "text:", FILE), "portrait": (FILE,)}


def check_sources(options: Mapping[str, Any], files: Files) -> None:
    """Refuse any other kind of source, so that a link can never name a path."""
    for name, sources in _SOURCES.items():
        if name in options and not options[name].startswith(sources):
            raise OptionError(f"`{name}` must begin with {' or '.join(sources)}")
        if options.get(name, "").startswith(FILE) and name not in files:
            shown = checks.format_value(_get_file_name(options[name]))
            raise OptionError(f"a link holds no picture: choose {shown} again for `{name}`")
    for name in options.keys() & {"start_icon", "finish_icon"}:
        from clew.render import icons

        icons.load_figure(options[name])


def with_file_names(options: Mapping[str, Any]) -> dict[str, Any]:
    found = dict(options)
    for name in _SOURCES:
        if options.get(name, "").startswith(FILE):
            plain = re.sub(r"[^\w .-]", "_", _get_file_name(options[name]))[-60:]
            found[name] = "_" * (not plain[:1].isalnum()) + plain
    return found


@contextmanager
def enter_file_folder(options: Mapping[str, Any], files: Files) -> Iterator[dict[str, Any]]:
    """Work in a temporary folder that holds the files, and yield options that name them."""
    named = with_file_names(options)
    with TemporaryDirectory() as folder, chdir(folder):
        for name in _SOURCES:
            if options.get(name, "").startswith(FILE):
                Path(named[name]).write_bytes(files[name])
        yield named


def _get_file_name(value: str) -> str:
    """The page writes file:DIGEST/NAME, to tell apart two pictures of one name."""
    return value.removeprefix(FILE).rpartition("/")[2]
