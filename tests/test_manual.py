"""The site leaves out no page and no public name. `make docs` checks its links."""

from pathlib import Path

from tools.manual import reference, sources


def test_the_navigation_has_every_page_once():
    listed = [page for group in sources.list_contents().values() for _, page in group]
    pages = [path.name for path in sources.DOCS.glob("*.md") if path.name != "index.md"]
    assert sorted(listed) == sorted([*pages, "../CHANGELOG.md"])


def test_the_reference_has_every_public_name_once():
    sections = sources.list_sections(sources.DOCS / "api.md").values()
    listed = [name for section in sections for name in reference.list_names(section)]
    assert sorted(listed) == sorted(reference.FULL_NAMES)


def test_a_linked_file_from_outside_docs_becomes_a_page():
    sources.write(Path("source"))
    assert "](files/examples/children-toml.md)" in Path("source/books.md").read_text("utf-8")
    original = (sources.ROOT / "examples/children.toml").read_text("utf-8")
    assert original in Path("source/files/examples/children-toml.md").read_text("utf-8")
