"""A Sphinx extension that tidies the reference and the tables, and links names and pages."""

import inspect
import re
from functools import cached_property
from types import FunctionType
from typing import Unpack, get_args, get_origin, get_overloads

from docutils import nodes
from sphinx import addnodes

from clew.options import get_options
from tools.manual.reference import FULL_NAMES

_UNLINKED = (nodes.reference, nodes.title, addnodes.pending_xref, addnodes.desc_signature)
_MEMBERS = (FunctionType, staticmethod, property, cached_property)
_PROSE_LENGTH = 50  # characters in a column's average cell
_NOT_CALLED = ("Maze", "MazeRule", "Action", "Explorer", "Carver", "Rng", "Batch")


def setup(app):
    app.connect("autodoc-process-docstring", complete_docstring, priority=600)  # after napoleon
    app.connect("autodoc-process-signature", shorten_signature)
    app.connect("autodoc-skip-member", skip_field)
    app.connect("doctree-read", link_names)
    app.connect("doctree-read", mend_dashes)
    app.connect("doctree-read", widen_prose)


def skip_field(app, what, name, thing, is_skipped, options):
    """A class's docstring describes its fields and an enum's values."""
    return is_skipped or not isinstance(thing, _MEMBERS)


def shorten_signature(app, what, name, thing, options, signature, annotation):
    """Show no arguments for a class whose instances only clew makes."""
    is_result = inspect.isclass(thing) and issubclass(thing, tuple | Exception)
    is_hidden = is_result or name.rpartition(".")[2] in _NOT_CALLED
    return ("", None) if signature and is_hidden else None


def complete_docstring(app, what, name, thing, options, lines):
    lines[:] = [re.sub(r"docs/([\w-]+)\.md", r":doc:`/\1`", line) for line in lines]
    first = next((n for n, line in enumerate(lines) if line.startswith(r":param \*\*options")), 0)
    if first and (keywords := _list_keywords(thing)):
        end = next(n for n in range(first + 1, len(lines)) if not lines[n].startswith(" "))
        indent = " " * len(r":param \*\*options: ")
        lines[end:end] = ["", f"{indent}The keywords are `{'`, `'.join(sorted(keywords))}`."]


def _list_keywords(function):
    """Those that `**options: Unpack[...]` declares, in the function or in an overload of it."""
    if not inspect.isfunction(function):
        return []
    hints = (each.__annotations__.get("options") for each in (function, *get_overloads(function)))
    return next((get_options(get_args(h)[0]) for h in hints if get_origin(h) is Unpack), [])


def mend_dashes(app, doctree):
    """Sphinx writes " -- " after an argument's name, and leaves the dash to `smartquotes`."""
    for node in list(doctree.findall(lambda node: node == " -- ")):
        node.parent.replace(node, nodes.Text(" \N{EN DASH} "))


def widen_prose(app, doctree):
    """In a table of many columns, mark the one with most text, which a browser would squeeze."""
    for table in doctree.findall(nodes.table):
        columns = list(zip(*(row.children for row in table.findall(nodes.row)), strict=True))
        sizes = [sum(len(cell.astext()) for cell in column) / len(column) for column in columns]
        if len(columns) > 3 and max(sizes) > _PROSE_LENGTH:
            columns[sizes.index(max(sizes))][0]["classes"].append("prose")


def link_names(app, doctree):
    """Link `clew.solve` on any page. In the reference, link `Route` and `Route.steps` too."""
    is_reference = app.env.docname.startswith("api")
    for node in list(doctree.findall(nodes.literal)):
        found = re.fullmatch(r"(clew\.)?(\w+)(\.\w+)?", node.astext())
        if not found or found[2] not in FULL_NAMES or isinstance(node.parent, _UNLINKED):
            continue
        if found[1] or (is_reference and found[2][0].isupper()):
            target = FULL_NAMES[found[2]] + (found[3] or "")
            link = addnodes.pending_xref(refdomain="py", reftype="obj", reftarget=target)
            node.replace_self(link)
            link.append(node)
