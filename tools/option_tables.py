"""Fill in the docs' tables of options from their declarations. With --check, only compare.

A table stands under a comment that names the declarations: <!-- options: module.Class ... -->
"""

import re
import sys
from importlib import import_module
from pathlib import Path

from clew.formats import FORMATS, PICTURES
from clew.options import get_options

DOCS = Path(__file__).resolve().parent.parent / "docs"
TABLE = re.compile(r"(<!-- options: (.*?) -->\n)(?:\|.*\n)*")


def options_of(words):
    """A leading minus leaves that declaration's options out."""
    found = {}
    for word in words.split():
        module, _, name = word.lstrip("-").rpartition(".")
        options = get_options(getattr(import_module(f"clew.{module}"), name))
        found = (
            {k: v for k, v in found.items() if k not in options}
            if word[0] == "-"
            else found | options
        )
    return found


def formats_taking(name):
    taking = [format for format, entry in FORMATS.items() if name in get_options(entry.options)]
    others = [format for format in FORMATS if format not in taking]
    if len(others) < 5:
        return "all" + (" but " + ", ".join(f"`{format}`" for format in others) if others else "")
    return ", ".join(dict.fromkeys("pictures" if f in PICTURES else f"`{f}`" for f in taking))


def row(name, option, offered, with_formats):
    flags = re.split("[ /]", option.flags or "--" + name.replace("_", "-"))
    spelled = (
        ", ".join(f"`{flag}`" for flag in flags) if option.has_flag else f"`{name}=`, in Python"
    )
    values = ", ".join(f"`{choice}`" for choice in option.kind.choices) or option.kind.values
    formats = [formats_taking(name)] * with_formats
    meaning = re.sub(r"--[a-z-]+", r"`\g<0>`", option.explain(offered))
    return [spelled, *formats, meaning, values, option.describe_default()]


def table(found):
    with_formats = found[2].startswith("formats.")
    heading = ["Option", *["Formats"] * with_formats, "Meaning", "Values", "Default"]
    options = options_of(found[2])
    rows = [row(name, option, options, with_formats) for name, option in options.items()]
    lines = [
        "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
        for cells in (heading, *rows)
    ]
    return found[1] + "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:], ""])


stale = []
for page in sorted(DOCS.glob("*.md")):
    text = page.read_text("utf-8")
    if (fresh := TABLE.sub(table, text)) != text:
        stale.append(page.name)
        if "--check" not in sys.argv:
            page.write_text(fresh, "utf-8")
print(*stale or ["current"])
