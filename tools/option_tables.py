"""Fill in the docs' tables of options from their declarations. With --check, only compare.

A table stands under a comment that names the declarations: <!-- options: module.Class ... -->
The list of conflicts below a table is generated with it.
"""

import re
import sys
from importlib import import_module
from pathlib import Path

from clew.formats import FORMATS, PICTURES
from clew.options import format_flag, get_options, join_words

DOCS = Path(__file__).resolve().parent.parent / "docs"
CONFLICTS = "Some options cannot be used together:"
TABLE = re.compile(rf"(<!-- options: (.*?) -->\n)(?:\|.*\n)*(?:\n{CONFLICTS}\n\n(?:- .*\n)+)?")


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


def quote_flags(text, options):
    """Put each flag in backticks, with the value that follows it, if any."""
    values = "|".join([*FORMATS, *(c for option in options.values() for c in option.kind.choices)])
    return re.sub(rf"--[a-z-]+( ({values})(?![\w-]))?", r"`\g<0>`", text)


def row(name, option, offered, with_formats):
    flags = re.split("[ /]", option.flags or format_flag(name))
    spelled = (
        ", ".join(f"`{flag}`" for flag in flags) if option.has_flag else f"`{name}=`, in Python"
    )
    values = ", ".join(f"`{choice}`" for choice in option.kind.choices) or option.kind.describe()
    formats = [formats_taking(name)] * with_formats
    meaning = " ".join([quote_flags(option.help, offered), *option.describe_needs(offered, "`")])
    return [spelled, *formats, meaning, values, quote_flags(option.describe_default(), offered)]


def list_conflicts(options):
    items = []
    for name, option in options.items():
        for values, flags in option.group_conflicts(options).items():
            subject = f"`{format_flag(name)}`"
            if values:
                subject += f" set to {join_words(values, quote='`')}"
            items.append(f"- {subject} cannot be combined with {join_words(flags, quote='`')}.")
    return ["", CONFLICTS, "", *items] if items else []


def table(found):
    with_formats = found[2].startswith("formats.")
    heading = ["Option", *["Formats"] * with_formats, "Meaning", "Values", "Default"]
    options = options_of(found[2])
    rows = [row(name, option, options, with_formats) for name, option in options.items()]
    lines = [
        "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
        for cells in (heading, *rows)
    ]
    lines.insert(1, "|---" * len(heading) + "|")
    return found[1] + "\n".join([*lines, *list_conflicts(options), ""])


def update_pages(is_check):
    """Return the names of the pages that were out of date."""
    stale = []
    for page in sorted(DOCS.glob("*.md")):
        text = page.read_text("utf-8")
        if (fresh := TABLE.sub(table, text)) != text:
            stale.append(page.name)
            if not is_check:
                page.write_text(fresh, "utf-8")
    return stale


if __name__ == "__main__":
    print(*update_pages("--check" in sys.argv) or ["current"])
