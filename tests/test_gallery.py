"""A picture in the gallery, its command and its link to the studio are all of one maze."""

import shlex
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from calling import call

from clew.frontends.studio.dropped import NO_FILES
from clew.frontends.studio.making import make_from_form
from tools.gallery import PAGE, read_exhibits

EXHIBITS = read_exhibits()


@pytest.mark.parametrize("exhibit", [e for e in EXHIBITS if e.command], ids=lambda each: each.name)
def test_the_link_gives_what_the_command_does(exhibit):
    result = call(*shlex.split(exhibit.command)[1:])
    assert result.returncode == 0, result.stderr
    path = Path(f"{exhibit.name}.svg")
    if exhibit.studio_link is None:
        assert path.exists()
        return
    values = dict(parse_qsl(exhibit.studio_link.removeprefix("#make?")))
    made = make_from_form(values, NO_FILES)
    assert made.maze.format("svg", **made.drawing) == path.read_text("utf-8")


def test_only_what_the_studio_cannot_make_has_no_link():
    unlinked = {each.name for each in EXHIBITS if not each.studio_link}
    assert unlinked == {"portrait", "penrose", "word", "cut"}


def test_every_picture_in_a_table_is_read():
    rows = [line for line in PAGE.read_text("utf-8").splitlines() if line.startswith("|")]
    assert len({each.name for each in EXHIBITS}) == "".join(rows).count("![")
