"""Copy docs/ for Sphinx, and add what only the site has: navigation, cards and linked files."""

import os
import re
import shutil
from pathlib import Path

from tools import gallery
from tools.manual import reference
from tools.studio.places import ROOT

DOCS = ROOT / "docs"
_STUDIO = "../index.html"
_CODE_OR_LINK = re.compile(r"(?ms)^```.*?^```$|`[^`\n]*`|\]\(([^)#:\s]+)(?=[#)])")
_SECTION = re.compile(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)")
_LANGUAGES = {".py": "python", ".toml": "toml"}


def write(folder):
    shutil.copytree(DOCS / "pictures", folder / "pictures")
    waiting, done = sorted(DOCS.glob("*.md")), set()
    while waiting:
        if (path := waiting.pop()) in done:
            continue
        done.add(path)
        text, linked = _relink(_read_page(path), path)
        waiting += linked
        _write_page(folder / _find_place(path), text)
    for name, text in reference.make_pages(list_sections(DOCS / "api.md")).items():
        _write_page(folder / name, text)


def list_sections(page):
    return dict(_SECTION.findall(page.read_text("utf-8")))


def list_contents():
    """The home page's tables are the navigation. Return each group's titles and pages."""
    return {
        heading: re.findall(r"(?m)^\| \[(.*?)\]\((.*?)\)", text)
        for heading, text in list_sections(DOCS / "index.md").items()
    }


def _write_page(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def _find_place(path):
    """Return where a file of the repository goes. One from outside docs/ becomes a page."""
    if path.is_relative_to(DOCS):
        return path.relative_to(DOCS)
    name = path.relative_to(ROOT).as_posix().removesuffix(".md").replace(".", "-")
    return Path("files", f"{name}.md")


def _read_page(path):
    if not path.is_relative_to(DOCS):
        return f"---\norphan: true\n---\n{_present_file(path)}"
    text = path.read_text("utf-8")
    if path.name == "index.md":
        return text + "".join(_make_toctree(*group) for group in list_contents().items())
    if path.name == "api.md":
        return reference.make_overview(text, list_sections(path))
    return _make_cards(text) if path == gallery.PAGE else text


def _present_file(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    title = f"# {path.relative_to(ROOT).as_posix()}\n\n"
    if path.is_dir():
        names = sorted(each.name for each in path.iterdir() if each.is_file())
        return title + "".join(f"- [{name}]({path.name}/{name})\n" for name in names)
    language = _LANGUAGES.get(path.suffix, "text")
    return f"{title}```{language}\n{path.read_text('utf-8').rstrip()}\n```\n"


def _relink(text, page):
    """Return the text with its links as the site needs them, and the outside files they name."""
    linked = []

    def relink(found):
        if not found[1] or not (target := (page.parent / found[1]).resolve()).exists():
            return found[0]  # Sphinx reports a broken link
        if not target.is_relative_to(DOCS):
            linked.append(target)
        place = os.path.relpath(_find_place(target), _find_place(page).parent)
        return f"]({Path(place).as_posix()}"

    return _CODE_OR_LINK.sub(relink, text), linked


def _make_toctree(heading, entries):
    lines = [
        f"{title} <{_find_place((DOCS / page).resolve()).as_posix()}>" for title, page in entries
    ]
    return "\n".join(["\n```{toctree}", f":caption: {heading}", ":hidden:", *lines, "```\n"])


def _make_cards(text):
    """Turn each run of the gallery's tables into one grid, whose pictures link to the studio."""

    def make_grid(found):
        return f"::::gallery\n{''.join(map(_make_card, gallery.read_exhibits(found[0])))}::::\n\n"

    return "---\nhide-toc: true\n---\n" + re.sub(r"(?m)(?:^\|.*\n+)+", make_grid, text)


def _make_card(exhibit):
    picture, link = f"![{exhibit.title}](pictures/{exhibit.name}.png)", ""
    if exhibit.studio_link:
        address = (_STUDIO + exhibit.studio_link).replace("&", "&amp;")
        link = f'<a class="open" href="{address}" aria-label="Open in the studio: {exhibit.title}">'
        link += "Open in the studio</a>"
    return f":::card\n{picture}\n\n**{exhibit.title}** {link}\n\n{exhibit.caption}\n:::\n"
