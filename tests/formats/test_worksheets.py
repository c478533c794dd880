"""One maze with a title, a line for a name, its answer, and a trail."""

import measuring
import pytest
from librt.vecs import vec
from mypy_extensions import i32
from pypdf import PdfReader

import clew
from clew.render.scene.composing import compose
from clew.render.scene.layers import Label
from clew.render.style import Style
from clew.shapes import make_geometry

MAZE = clew.generate(12, 12, seed=1)


def test_a_worksheet_and_its_answer():
    MAZE.save("sheet.pdf", title="Find <the> way (now)", name_line=True, answer_page=True)
    sheet, answer = PdfReader("sheet.pdf").pages
    assert sheet.extract_text().split() == ["Name", "Find", "<the>", "way", "(now)"]
    assert answer.extract_text().startswith("Answer")
    orange = b"1 0.5882 0.07843 RG"
    assert [orange in page.get_contents().get_data() for page in (sheet, answer)] == [False, True]
    measuring.check_layout("sheet.pdf")


def test_its_words_can_be_replaced():
    MAZE.save(
        "a.pdf",
        title="Путь",
        name_line=True,
        answer_page=True,
        name_label="Имя",
        answer_label="Ответ",
    )
    assert [page.extract_text().split()[0] for page in PdfReader("a.pdf").pages] == ["Имя", "Ответ"]


@pytest.mark.parametrize(
    "items", [tuple("ABCDEFG"), ("2", "4", "6", "8"), tuple("КОТ"), ("10", "20")]
)
@pytest.mark.parametrize("grid", [{}, {"shape": "circle"}, {"mask": "icon:heart"}], ids=str)
def test_a_trail_spells_the_route_and_decoys_lie_off_it(items, grid):
    maze = clew.generate(12, seed=2, **grid)
    geometry = make_geometry(maze.layout.grid)
    scene = compose(maze.layout, Style(0, 1, 0, trail=items), vec[i32]())
    labels = {tuple(label.centre): label.text for label in scene.layers if isinstance(label, Label)}
    route = [tuple(geometry.get_centre(cell) + scene.origin) for cell in clew.solve(maze).indices]
    steps = [step for step, place in enumerate(route) if place in labels]
    assert tuple(labels.pop(route[step]) for step in steps) == items
    assert (
        max(b - a for a, b in zip([0, *steps], [*steps, len(route)], strict=True))
        <= len(route) / len(items) + 2
    )
    assert len(labels) >= len(items)
    if items[0] == "2":
        assert all(int(text) % 2 for text in labels.values())


def test_a_trail_is_text_in_pdf_and_outlines_elsewhere():
    MAZE.save("a.pdf", trail="2, 4,6")
    assert PdfReader("a.pdf").pages[0].extract_text().split()[:3] == ["2", "4", "6"]
    assert "<&" not in MAZE.format("svg", trail="<&>")
    assert MAZE.format("png", trail="AB") != MAZE.format("png", style="lines")


def test_a_trail_that_is_too_long():
    with pytest.raises(clew.OptionError, match="room for only 1 of the 3"):
        clew.generate(3, 1).format("svg", trail="ABC")
