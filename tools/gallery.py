"""Read docs/gallery.md, whose commands give both its pictures and its links to the studio.

Each table there has a row of titles, a row of pictures and a row of captions.
"""

import re
import shlex
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from clew.frontends.studio.forms import MAKE
from clew.options import format_short_flag

PAGE = Path(__file__).resolve().parent.parent / "docs" / "gallery.md"
TABLE = re.compile(r"(?m)^\| (.*) \|\n\|-.*\n\| (.*) \|\n\| (.*) \|$")
_FIELDS = {format_short_flag(name): name for name in MAKE}


class Exhibit(NamedTuple):
    title: str
    name: str  # of the picture's file, without its suffix
    caption: str

    @property
    def command(self):
        """None if the caption is prose."""
        return self.caption.strip("`") if self.caption.startswith("`clew generate ") else None

    @property
    def studio_link(self):
        """The fragment that opens this maze in the studio, or None if the studio cannot make it."""
        values = self.command and convert_command(self.command)
        return f"#make?{urlencode(values, safe=':,')}" if values else None


def read_exhibits(text=None):
    return [
        Exhibit(title, re.search(r"pictures/(.*)\.png", picture)[1], caption)
        for rows in TABLE.findall(text or PAGE.read_text("utf-8"))
        for title, picture, caption in zip(*(row.split(" | ") for row in rows), strict=True)
    ]


def convert_command(command):
    """Return a command's options as the values of the studio's form, or None if it lacks one."""
    words = shlex.split(command.partition(" -O ")[0])[2:]
    if "--text" in words:  # the studio always fits words, and has no field for that
        if "--fit" not in words:
            return None
        words.remove("--fit")
    values = {}
    while words:
        if (name := _FIELDS.get(words.pop(0))) is None:
            return None
        values[name] = words.pop(0) if MAKE[name].option.kind.metavar else "yes"
    return values
