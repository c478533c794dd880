"""Make the API reference's pages. Each section of docs/api.md lists the names on one page."""

import inspect
import re
from pkgutil import resolve_name

import clew
from clew.api.maze_rule import MazeRule
from clew.frontends import gym

# What the docs call each public thing, and its full name.
FULL_NAMES = (
    {name: f"clew.{name}" for name in clew.__all__}
    | {name: f"{gym.__name__}.{name}" for name in gym.__all__}
    | {"MazeRule": f"{MazeRule.__module__}.MazeRule"}
)
_NAMES = re.compile(r"(?m)^Names: ((?:`\w+`[,.]\s)+)")


def list_names(section):
    return re.findall(r"\w+", _NAMES.search(section)[1])


def make_pages(sections):
    return {
        f"{_name_page(heading)}.rst": "\n".join(
            [heading, "=" * len(heading), "", *map(_make_directive, list_names(text))]
        )
        for heading, text in sections.items()
    }


def make_overview(text, sections):
    """Replace each list of names with a table of their summaries, and link to the pages."""

    def make_table(found):
        rows = "".join(map(_make_row, list_names(found[0])))
        return f"| Name | Summary |\n|---|---|\n{rows}"

    toctree = ["\n```{toctree}", ":hidden:", *map(_name_page, sections), "```\n"]
    return _NAMES.sub(make_table, text) + "\n".join(toctree)


def _name_page(heading):
    return "api/" + re.sub(r"\W+", "-", heading.lower())


def _make_directive(name):
    kind = "class" if inspect.isclass(own := resolve_name(FULL_NAMES[name])) else "function"
    if kind == "class" and issubclass(own, Exception):
        kind = "exception"
    return f".. auto{kind}:: {FULL_NAMES[name]}\n"


def _make_row(name):
    summary = resolve_name(FULL_NAMES[name]).__doc__.partition("\n")[0]
    return f"| {{py:obj}}`~{FULL_NAMES[name]}` | {summary} |\n"
